capturedAt: '2026-08-10T04:39:45Z'
