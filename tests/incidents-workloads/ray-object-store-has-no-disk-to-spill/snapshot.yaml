capturedAt: '2026-10-06T08:26:28Z'
