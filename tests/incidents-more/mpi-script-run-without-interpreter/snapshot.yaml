capturedAt: '2026-10-16T06:24:40Z'
