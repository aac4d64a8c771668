capturedAt: '2026-10-06T08:25:45Z'
