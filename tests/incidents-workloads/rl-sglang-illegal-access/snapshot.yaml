capturedAt: '2026-10-06T08:29:08Z'
