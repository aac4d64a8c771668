capturedAt: '2026-04-17T09:42:54Z'
