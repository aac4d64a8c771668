capturedAt: '2026-10-06T08:21:40Z'
