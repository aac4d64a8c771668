capturedAt: '2026-10-24T16:10:57Z'
