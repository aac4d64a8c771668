capturedAt: '2026-11-13T16:20:05Z'
