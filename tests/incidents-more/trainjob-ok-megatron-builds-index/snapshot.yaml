capturedAt: '2026-04-28T07:39:24Z'
