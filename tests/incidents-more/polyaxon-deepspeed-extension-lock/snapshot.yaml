capturedAt: '2026-04-07T14:09:49Z'
