capturedAt: '2026-10-06T09:09:58Z'
