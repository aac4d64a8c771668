capturedAt: '2026-11-14T01:39:19Z'
