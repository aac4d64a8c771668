capturedAt: '2026-10-06T08:12:20Z'
