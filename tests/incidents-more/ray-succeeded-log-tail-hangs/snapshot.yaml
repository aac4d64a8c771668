capturedAt: '2026-10-13T12:32:47Z'
