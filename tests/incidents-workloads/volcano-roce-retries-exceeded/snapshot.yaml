capturedAt: '2026-10-06T08:22:59Z'
