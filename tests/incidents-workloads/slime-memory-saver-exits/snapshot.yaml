capturedAt: '2026-10-06T08:17:20Z'
