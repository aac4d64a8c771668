capturedAt: '2026-08-12T03:22:37Z'
