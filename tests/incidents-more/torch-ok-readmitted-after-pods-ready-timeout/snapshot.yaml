capturedAt: '2026-10-25T13:27:17Z'
