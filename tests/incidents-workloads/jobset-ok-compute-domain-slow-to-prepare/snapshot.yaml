capturedAt: '2026-10-06T08:14:40Z'
