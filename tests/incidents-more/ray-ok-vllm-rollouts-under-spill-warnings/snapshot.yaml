capturedAt: '2026-08-26T16:19:37Z'
