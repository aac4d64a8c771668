capturedAt: '2026-10-06T08:41:10Z'
