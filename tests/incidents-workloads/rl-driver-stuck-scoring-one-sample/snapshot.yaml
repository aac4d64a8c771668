capturedAt: '2026-10-06T09:01:04Z'
