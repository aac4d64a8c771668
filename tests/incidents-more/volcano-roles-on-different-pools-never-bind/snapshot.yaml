capturedAt: '2026-08-20T12:57:26Z'
