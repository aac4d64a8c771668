capturedAt: '2026-10-06T08:40:59Z'
