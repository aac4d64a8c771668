capturedAt: '2026-10-13T12:23:26Z'
