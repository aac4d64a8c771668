capturedAt: '2026-08-18T11:51:59Z'
