capturedAt: '2026-04-06T07:34:03Z'
