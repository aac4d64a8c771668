capturedAt: '2026-10-27T11:13:23Z'
