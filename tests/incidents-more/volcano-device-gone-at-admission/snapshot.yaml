capturedAt: '2026-08-10T11:06:12Z'
