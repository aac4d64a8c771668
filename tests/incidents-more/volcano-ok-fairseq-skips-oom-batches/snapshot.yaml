capturedAt: '2026-04-27T10:39:06Z'
