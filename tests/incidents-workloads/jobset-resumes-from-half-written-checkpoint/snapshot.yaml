capturedAt: '2026-10-06T08:06:40Z'
