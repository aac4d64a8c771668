capturedAt: '2026-10-06T08:13:12Z'
