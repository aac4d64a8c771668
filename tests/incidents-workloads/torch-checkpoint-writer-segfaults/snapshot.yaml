capturedAt: '2026-03-12T04:21:40Z'
