capturedAt: '2026-04-30T14:15:54Z'
