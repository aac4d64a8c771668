capturedAt: '2026-11-18T07:35:38Z'
