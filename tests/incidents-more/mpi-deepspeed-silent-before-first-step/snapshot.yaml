capturedAt: '2026-09-23T08:17:33Z'
