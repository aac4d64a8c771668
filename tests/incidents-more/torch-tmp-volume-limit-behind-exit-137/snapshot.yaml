capturedAt: '2026-09-24T01:26:25Z'
