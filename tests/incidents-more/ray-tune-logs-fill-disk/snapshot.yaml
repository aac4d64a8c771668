capturedAt: '2026-08-15T05:27:03Z'
