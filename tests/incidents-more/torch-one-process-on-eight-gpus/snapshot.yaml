capturedAt: '2026-10-19T02:02:29Z'
