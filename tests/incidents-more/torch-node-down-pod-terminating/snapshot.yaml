capturedAt: '2026-08-18T14:43:38Z'
