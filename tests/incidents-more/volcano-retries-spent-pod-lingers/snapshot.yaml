capturedAt: '2026-09-27T01:57:17Z'
