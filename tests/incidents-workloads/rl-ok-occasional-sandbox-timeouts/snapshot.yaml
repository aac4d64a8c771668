capturedAt: '2026-10-06T09:04:09Z'
