capturedAt: '2026-09-22T14:43:27Z'
