capturedAt: '2026-10-20T17:08:35Z'
