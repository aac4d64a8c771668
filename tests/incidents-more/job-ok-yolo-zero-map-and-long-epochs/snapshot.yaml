capturedAt: '2026-10-26T12:52:05Z'
