capturedAt: '2026-08-20T17:00:08Z'
