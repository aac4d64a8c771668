capturedAt: '2026-10-06T08:36:39Z'
