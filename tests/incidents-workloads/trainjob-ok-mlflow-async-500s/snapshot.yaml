capturedAt: '2026-10-06T08:23:49Z'
