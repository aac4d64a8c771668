capturedAt: '2026-08-12T06:26:24Z'
