capturedAt: '2026-10-06T08:27:39Z'
