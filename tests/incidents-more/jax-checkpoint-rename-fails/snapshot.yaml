capturedAt: '2026-04-02T11:52:25Z'
