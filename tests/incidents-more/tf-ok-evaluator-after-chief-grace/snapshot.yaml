capturedAt: '2026-08-21T03:28:37Z'
