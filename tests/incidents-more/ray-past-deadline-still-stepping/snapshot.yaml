capturedAt: '2026-04-18T07:53:48Z'
