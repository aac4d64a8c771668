capturedAt: '2026-08-20T11:25:52Z'
