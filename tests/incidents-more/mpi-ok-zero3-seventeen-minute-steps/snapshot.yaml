capturedAt: '2026-10-19T03:48:22Z'
