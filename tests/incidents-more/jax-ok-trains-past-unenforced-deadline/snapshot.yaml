capturedAt: '2026-10-25T15:20:34Z'
