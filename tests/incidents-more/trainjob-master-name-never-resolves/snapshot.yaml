capturedAt: '2026-10-27T17:02:54Z'
