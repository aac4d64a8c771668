capturedAt: '2026-08-12T15:49:15Z'
