capturedAt: '2026-04-19T10:49:44Z'
