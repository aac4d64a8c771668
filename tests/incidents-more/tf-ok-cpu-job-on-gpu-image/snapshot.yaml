capturedAt: '2026-09-25T10:28:06Z'
