capturedAt: '2025-04-05T18:44:50Z'
