capturedAt: '2026-11-21T01:48:32Z'
