capturedAt: '2026-08-13T07:22:29Z'
