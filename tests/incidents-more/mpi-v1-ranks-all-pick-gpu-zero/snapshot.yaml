capturedAt: '2026-10-19T13:24:50Z'
