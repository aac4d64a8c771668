capturedAt: '2026-10-06T08:24:08Z'
