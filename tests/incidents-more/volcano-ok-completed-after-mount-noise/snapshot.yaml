capturedAt: '2026-11-19T11:45:58Z'
