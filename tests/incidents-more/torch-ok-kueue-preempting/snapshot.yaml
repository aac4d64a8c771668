capturedAt: '2026-11-12T04:43:11Z'
