capturedAt: '2026-04-11T10:08:04Z'
