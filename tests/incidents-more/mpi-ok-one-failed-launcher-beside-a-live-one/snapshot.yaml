capturedAt: '2026-08-19T10:41:46Z'
