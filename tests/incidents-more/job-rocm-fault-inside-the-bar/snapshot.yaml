capturedAt: '2026-11-17T07:46:34Z'
