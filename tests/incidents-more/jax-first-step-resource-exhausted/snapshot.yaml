capturedAt: '2026-10-21T03:39:29Z'
