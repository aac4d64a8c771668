capturedAt: '2026-04-21T08:16:12Z'
