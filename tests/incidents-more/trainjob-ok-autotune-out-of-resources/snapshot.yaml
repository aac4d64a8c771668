capturedAt: '2026-11-13T12:23:33Z'
