capturedAt: '2026-08-18T07:41:55Z'
