capturedAt: '2026-10-13T04:06:42Z'
