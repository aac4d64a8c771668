capturedAt: '2026-10-06T08:48:48Z'
