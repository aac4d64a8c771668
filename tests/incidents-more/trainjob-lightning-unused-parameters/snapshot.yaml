capturedAt: '2026-04-08T07:27:51Z'
