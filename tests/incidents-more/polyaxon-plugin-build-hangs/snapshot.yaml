capturedAt: '2026-09-26T09:12:37Z'
