capturedAt: '2026-08-19T07:02:37Z'
