capturedAt: '2026-04-22T14:35:43Z'
