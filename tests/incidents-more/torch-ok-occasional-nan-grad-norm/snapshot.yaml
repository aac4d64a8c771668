capturedAt: '2026-05-01T10:41:15Z'
