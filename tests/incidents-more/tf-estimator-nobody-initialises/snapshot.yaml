capturedAt: '2026-11-27T07:55:51Z'
