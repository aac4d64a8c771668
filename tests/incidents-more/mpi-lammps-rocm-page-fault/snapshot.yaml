capturedAt: '2026-09-16T04:45:28Z'
