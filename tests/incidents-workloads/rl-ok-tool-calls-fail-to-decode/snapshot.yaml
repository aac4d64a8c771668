capturedAt: '2026-10-06T08:33:21Z'
