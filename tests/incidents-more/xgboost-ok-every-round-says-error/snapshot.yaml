capturedAt: '2026-11-22T08:47:14Z'
