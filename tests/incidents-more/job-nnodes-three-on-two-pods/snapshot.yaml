capturedAt: '2026-10-26T16:52:54Z'
