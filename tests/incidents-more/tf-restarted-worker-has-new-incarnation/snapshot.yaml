capturedAt: '2026-11-15T07:16:33Z'
