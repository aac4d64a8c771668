capturedAt: '2026-08-19T04:07:15Z'
