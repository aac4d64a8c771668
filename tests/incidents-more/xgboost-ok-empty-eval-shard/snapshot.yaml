capturedAt: '2026-08-25T01:30:46Z'
