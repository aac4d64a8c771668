capturedAt: '2026-10-06T08:11:47Z'
