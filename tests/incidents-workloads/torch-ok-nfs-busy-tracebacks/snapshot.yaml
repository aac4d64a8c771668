capturedAt: '2026-10-06T08:16:55Z'
