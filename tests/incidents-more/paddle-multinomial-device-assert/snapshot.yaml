capturedAt: '2026-11-15T08:55:16Z'
