capturedAt: '2026-09-21T18:34:46Z'
