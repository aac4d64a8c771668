capturedAt: '2026-09-19T07:50:57Z'
