capturedAt: '2026-11-26T08:22:37Z'
