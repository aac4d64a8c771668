capturedAt: '2026-10-06T08:19:30Z'
