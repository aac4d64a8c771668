capturedAt: '2026-08-27T02:01:47Z'
