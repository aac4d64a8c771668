capturedAt: '2026-11-12T04:28:13Z'
