capturedAt: '2026-11-17T17:00:49Z'
