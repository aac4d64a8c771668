capturedAt: '2026-10-06T08:59:07Z'
