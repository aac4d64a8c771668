capturedAt: '2026-08-27T17:05:32Z'
