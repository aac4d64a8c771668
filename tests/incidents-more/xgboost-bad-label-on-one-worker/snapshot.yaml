capturedAt: '2026-04-09T11:01:48Z'
