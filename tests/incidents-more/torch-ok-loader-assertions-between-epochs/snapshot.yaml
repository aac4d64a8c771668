capturedAt: '2026-10-13T12:57:41Z'
