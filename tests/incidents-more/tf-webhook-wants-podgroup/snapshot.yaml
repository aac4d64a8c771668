capturedAt: '2026-08-11T01:32:49Z'
