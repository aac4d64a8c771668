capturedAt: '2026-10-06T08:32:22Z'
