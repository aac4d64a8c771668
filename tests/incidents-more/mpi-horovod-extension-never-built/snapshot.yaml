capturedAt: '2026-08-27T06:07:55Z'
