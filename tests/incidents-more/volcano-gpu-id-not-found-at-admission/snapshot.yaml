capturedAt: '2026-10-21T08:27:49Z'
