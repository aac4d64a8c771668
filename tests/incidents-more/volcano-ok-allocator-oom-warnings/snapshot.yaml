capturedAt: '2026-08-15T06:24:24Z'
