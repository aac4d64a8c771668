capturedAt: '2026-08-22T11:46:26Z'
