capturedAt: '2026-04-23T13:51:38Z'
