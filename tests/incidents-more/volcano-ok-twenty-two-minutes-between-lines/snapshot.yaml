capturedAt: '2026-10-15T19:08:13Z'
