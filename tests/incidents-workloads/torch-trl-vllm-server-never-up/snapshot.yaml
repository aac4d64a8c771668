capturedAt: '2026-10-06T08:15:00Z'
