capturedAt: '2026-09-20T16:48:49Z'
