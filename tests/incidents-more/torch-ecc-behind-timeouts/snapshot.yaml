capturedAt: '2026-09-17T15:04:11Z'
