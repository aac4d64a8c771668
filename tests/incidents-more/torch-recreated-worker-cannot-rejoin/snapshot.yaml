capturedAt: '2026-08-23T09:19:41Z'
