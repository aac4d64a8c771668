capturedAt: '2026-08-17T06:16:24Z'
