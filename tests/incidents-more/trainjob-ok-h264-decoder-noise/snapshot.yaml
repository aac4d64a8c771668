capturedAt: '2026-10-13T17:27:10Z'
