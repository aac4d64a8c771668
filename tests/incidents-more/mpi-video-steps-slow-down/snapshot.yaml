capturedAt: '2026-08-15T09:10:30Z'
