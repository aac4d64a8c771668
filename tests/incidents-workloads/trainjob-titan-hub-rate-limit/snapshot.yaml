capturedAt: '2026-10-06T08:04:10Z'
