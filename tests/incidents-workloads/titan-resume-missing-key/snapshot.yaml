capturedAt: '2026-10-06T08:02:30Z'
