capturedAt: '2026-11-13T15:57:53Z'
