capturedAt: '2026-11-19T06:06:08Z'
