capturedAt: '2026-09-27T04:41:27Z'
