capturedAt: '2026-04-20T10:34:46Z'
