capturedAt: '2026-04-05T13:20:52Z'
