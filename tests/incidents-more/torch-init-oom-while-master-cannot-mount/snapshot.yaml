capturedAt: '2026-08-25T09:59:59Z'
