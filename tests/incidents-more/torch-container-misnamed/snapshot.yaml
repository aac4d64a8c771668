capturedAt: '2026-11-19T04:37:54Z'
