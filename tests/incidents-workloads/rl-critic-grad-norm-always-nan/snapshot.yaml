capturedAt: '2026-10-06T08:44:19Z'
