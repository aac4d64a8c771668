capturedAt: '2026-10-14T02:49:40Z'
