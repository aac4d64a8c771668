capturedAt: '2026-04-03T08:19:54Z'
