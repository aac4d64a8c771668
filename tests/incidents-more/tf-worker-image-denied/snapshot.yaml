capturedAt: '2026-10-15T05:45:52Z'
