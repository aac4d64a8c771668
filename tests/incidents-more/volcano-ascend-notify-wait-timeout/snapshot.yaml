capturedAt: '2026-09-10T08:33:41Z'
