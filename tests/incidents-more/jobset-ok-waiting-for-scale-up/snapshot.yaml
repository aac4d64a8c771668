capturedAt: '2026-09-17T03:20:24Z'
