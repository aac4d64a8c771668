capturedAt: '2026-04-25T13:02:35Z'
