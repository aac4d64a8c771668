capturedAt: '2026-10-24T12:16:02Z'
