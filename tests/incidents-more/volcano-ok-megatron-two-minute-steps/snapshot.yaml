capturedAt: '2026-10-20T12:52:56Z'
