capturedAt: '2026-10-23T09:45:00Z'
