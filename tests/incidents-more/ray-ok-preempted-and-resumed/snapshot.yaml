capturedAt: '2026-11-10T06:03:17Z'
