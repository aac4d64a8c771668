capturedAt: '2026-08-26T08:55:59Z'
