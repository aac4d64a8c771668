capturedAt: '2026-10-06T08:03:20Z'
