capturedAt: '2026-09-11T04:11:37Z'
