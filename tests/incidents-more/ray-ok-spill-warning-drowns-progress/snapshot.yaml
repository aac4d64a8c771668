capturedAt: '2026-11-26T03:04:17Z'
