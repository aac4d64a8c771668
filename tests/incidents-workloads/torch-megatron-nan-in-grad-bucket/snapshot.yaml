capturedAt: '2026-10-06T08:08:10Z'
