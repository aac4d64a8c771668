capturedAt: '2026-11-15T06:37:45Z'
