capturedAt: '2026-11-18T04:49:56Z'
