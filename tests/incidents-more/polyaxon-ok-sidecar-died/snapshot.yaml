capturedAt: '2026-11-18T10:04:05Z'
