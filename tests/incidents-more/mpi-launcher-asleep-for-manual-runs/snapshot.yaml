capturedAt: '2026-04-16T13:34:03Z'
