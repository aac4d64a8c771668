capturedAt: '2026-11-13T03:59:18Z'
