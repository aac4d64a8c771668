capturedAt: '2026-10-20T08:39:03Z'
