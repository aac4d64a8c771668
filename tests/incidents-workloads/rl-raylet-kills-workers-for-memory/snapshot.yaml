capturedAt: '2026-10-06T08:31:59Z'
