capturedAt: '2026-08-13T14:39:17Z'
