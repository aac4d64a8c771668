capturedAt: '2026-08-26T12:56:21Z'
