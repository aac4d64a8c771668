capturedAt: '2026-11-14T16:38:00Z'
