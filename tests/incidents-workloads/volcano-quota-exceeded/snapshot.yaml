capturedAt: '2026-10-06T08:09:38Z'
