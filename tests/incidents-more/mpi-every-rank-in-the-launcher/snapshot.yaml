capturedAt: '2026-09-19T03:04:28Z'
