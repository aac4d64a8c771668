capturedAt: '2026-08-10T07:11:56Z'
