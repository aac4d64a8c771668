capturedAt: '2026-11-27T10:30:27Z'
