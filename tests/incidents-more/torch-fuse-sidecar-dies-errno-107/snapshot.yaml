capturedAt: '2026-10-16T06:40:45Z'
