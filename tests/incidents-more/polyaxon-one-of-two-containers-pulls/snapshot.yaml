capturedAt: '2026-11-17T16:51:48Z'
