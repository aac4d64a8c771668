capturedAt: '2026-10-14T11:15:33Z'
