capturedAt: '2025-07-10T03:39:09Z'
