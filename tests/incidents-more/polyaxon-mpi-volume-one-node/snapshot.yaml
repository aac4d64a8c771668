capturedAt: '2026-08-11T03:14:09Z'
