capturedAt: '2026-10-06T08:05:00Z'
