capturedAt: '2026-10-23T15:00:52Z'
