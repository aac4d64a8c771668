capturedAt: '2026-08-22T16:58:52Z'
