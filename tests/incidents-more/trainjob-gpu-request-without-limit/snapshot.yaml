capturedAt: '2026-11-25T08:06:11Z'
