capturedAt: '2026-11-27T01:29:55Z'
