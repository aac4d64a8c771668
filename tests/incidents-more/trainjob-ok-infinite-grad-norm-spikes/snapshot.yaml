capturedAt: '2026-10-18T03:53:34Z'
