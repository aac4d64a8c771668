capturedAt: '2026-10-12T14:26:41Z'
