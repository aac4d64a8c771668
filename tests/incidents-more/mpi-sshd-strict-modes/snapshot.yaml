capturedAt: '2026-08-22T16:31:42Z'
