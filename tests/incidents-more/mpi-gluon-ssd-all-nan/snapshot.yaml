capturedAt: '2026-09-18T15:39:28Z'
