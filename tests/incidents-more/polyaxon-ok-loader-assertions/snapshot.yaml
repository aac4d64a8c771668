capturedAt: '2026-04-26T06:40:19Z'
