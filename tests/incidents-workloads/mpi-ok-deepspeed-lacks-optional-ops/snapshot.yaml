capturedAt: '2026-10-06T08:18:30Z'
