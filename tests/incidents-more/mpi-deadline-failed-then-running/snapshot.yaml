capturedAt: '2026-10-12T08:48:10Z'
