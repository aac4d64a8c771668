capturedAt: '2026-11-27T02:23:25Z'
