capturedAt: '2026-11-26T06:56:00Z'
