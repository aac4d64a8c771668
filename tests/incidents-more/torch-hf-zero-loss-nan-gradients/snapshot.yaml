capturedAt: '2026-04-13T09:28:55Z'
