capturedAt: '2026-08-18T11:44:01Z'
