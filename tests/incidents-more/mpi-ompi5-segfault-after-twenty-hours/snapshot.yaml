capturedAt: '2026-04-11T03:06:50Z'
