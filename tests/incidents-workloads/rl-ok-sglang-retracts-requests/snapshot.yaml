capturedAt: '2026-10-06T08:31:37Z'
