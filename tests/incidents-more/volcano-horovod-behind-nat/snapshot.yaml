capturedAt: '2026-11-26T02:52:09Z'
