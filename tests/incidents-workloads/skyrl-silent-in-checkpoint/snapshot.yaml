capturedAt: '2026-10-06T09:35:59Z'
