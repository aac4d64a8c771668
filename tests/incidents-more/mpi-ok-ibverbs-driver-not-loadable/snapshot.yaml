capturedAt: '2026-11-13T02:54:36Z'
