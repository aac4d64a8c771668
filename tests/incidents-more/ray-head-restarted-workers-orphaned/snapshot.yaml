capturedAt: '2026-08-21T06:17:13Z'
