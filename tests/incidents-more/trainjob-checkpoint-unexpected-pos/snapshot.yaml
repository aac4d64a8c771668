capturedAt: '2026-09-24T01:43:22Z'
