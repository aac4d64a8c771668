capturedAt: '2026-10-14T14:23:08Z'
