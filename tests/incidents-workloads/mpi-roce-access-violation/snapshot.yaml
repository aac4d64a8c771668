capturedAt: '2026-10-06T08:07:50Z'
