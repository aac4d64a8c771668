capturedAt: '2026-10-25T15:36:08Z'
