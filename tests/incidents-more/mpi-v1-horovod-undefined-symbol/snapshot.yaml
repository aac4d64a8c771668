capturedAt: '2026-08-25T16:25:35Z'
