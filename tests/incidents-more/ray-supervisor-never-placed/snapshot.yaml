capturedAt: '2026-09-26T14:27:04Z'
