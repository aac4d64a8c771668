capturedAt: '2026-11-10T05:10:09Z'
