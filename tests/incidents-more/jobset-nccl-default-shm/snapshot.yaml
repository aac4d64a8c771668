capturedAt: '2026-08-22T09:01:14Z'
