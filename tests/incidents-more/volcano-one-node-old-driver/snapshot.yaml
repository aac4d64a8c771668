capturedAt: '2026-10-11T04:28:46Z'
