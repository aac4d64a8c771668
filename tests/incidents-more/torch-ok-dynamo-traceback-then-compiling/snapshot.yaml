capturedAt: '2026-09-20T03:50:36Z'
