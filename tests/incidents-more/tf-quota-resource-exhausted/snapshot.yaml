capturedAt: '2026-04-04T11:05:41Z'
