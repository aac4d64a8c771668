capturedAt: '2026-11-22T10:48:13Z'
