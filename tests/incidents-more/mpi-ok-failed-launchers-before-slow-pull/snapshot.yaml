capturedAt: '2026-11-23T10:29:20Z'
