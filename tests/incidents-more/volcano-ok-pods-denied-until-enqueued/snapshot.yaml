capturedAt: '2026-08-26T06:47:26Z'
