capturedAt: '2026-04-29T16:02:51Z'
