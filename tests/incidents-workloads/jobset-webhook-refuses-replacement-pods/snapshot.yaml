capturedAt: '2026-07-10T13:30:00Z'
