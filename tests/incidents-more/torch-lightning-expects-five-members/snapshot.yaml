capturedAt: '2026-11-20T16:26:32Z'
