capturedAt: '2026-09-19T15:08:37Z'
