capturedAt: '2026-11-19T07:36:10Z'
