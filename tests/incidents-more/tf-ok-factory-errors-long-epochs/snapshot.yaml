capturedAt: '2026-09-24T16:29:12Z'
