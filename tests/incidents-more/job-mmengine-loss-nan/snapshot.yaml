capturedAt: '2026-09-15T03:06:02Z'
