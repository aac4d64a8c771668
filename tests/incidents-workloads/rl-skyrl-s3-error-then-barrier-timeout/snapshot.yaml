capturedAt: '2026-10-06T08:54:55Z'
