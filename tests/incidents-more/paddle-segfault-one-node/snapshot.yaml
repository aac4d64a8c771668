capturedAt: '2026-11-13T05:57:08Z'
