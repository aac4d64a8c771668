capturedAt: '2026-09-20T02:57:54Z'
