capturedAt: '2026-08-17T06:33:54Z'
