capturedAt: '2026-08-21T01:28:22Z'
