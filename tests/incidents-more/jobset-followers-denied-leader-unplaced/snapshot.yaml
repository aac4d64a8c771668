capturedAt: '2026-11-13T02:24:25Z'
