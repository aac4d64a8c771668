capturedAt: '2026-04-12T10:17:49Z'
