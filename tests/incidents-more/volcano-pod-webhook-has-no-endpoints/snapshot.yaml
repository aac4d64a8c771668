capturedAt: '2026-10-14T04:21:07Z'
