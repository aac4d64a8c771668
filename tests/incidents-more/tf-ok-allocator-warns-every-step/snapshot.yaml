capturedAt: '2026-08-20T16:19:54Z'
