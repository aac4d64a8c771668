capturedAt: '2026-08-25T07:25:04Z'
