capturedAt: '2026-10-18T02:41:32Z'
