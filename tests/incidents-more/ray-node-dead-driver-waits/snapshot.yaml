capturedAt: '2026-09-23T13:57:24Z'
