capturedAt: '2026-04-24T07:18:33Z'
