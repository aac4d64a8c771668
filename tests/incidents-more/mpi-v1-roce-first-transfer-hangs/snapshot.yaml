capturedAt: '2026-08-26T06:01:14Z'
