capturedAt: '2026-11-27T09:27:52Z'
