capturedAt: '2026-08-22T10:42:34Z'
