capturedAt: '2026-04-14T14:20:56Z'
