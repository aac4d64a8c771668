capturedAt: '2026-04-15T13:12:30Z'
