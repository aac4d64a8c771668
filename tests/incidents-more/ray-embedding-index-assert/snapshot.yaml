capturedAt: '2026-10-20T01:53:53Z'
