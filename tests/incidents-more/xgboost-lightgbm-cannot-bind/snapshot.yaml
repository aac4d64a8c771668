capturedAt: '2026-11-22T03:27:33Z'
