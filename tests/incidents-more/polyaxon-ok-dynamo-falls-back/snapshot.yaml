capturedAt: '2026-11-10T09:29:12Z'
