capturedAt: '2026-08-25T07:16:06Z'
