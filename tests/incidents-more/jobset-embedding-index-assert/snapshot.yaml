capturedAt: '2026-08-22T12:38:27Z'
