capturedAt: '2026-10-06T08:10:59Z'
