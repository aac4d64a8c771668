capturedAt: '2026-10-18T02:48:06Z'
