capturedAt: '2026-10-22T11:20:08Z'
