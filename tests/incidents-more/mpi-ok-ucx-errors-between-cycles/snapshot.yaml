capturedAt: '2026-09-27T09:31:26Z'
