capturedAt: '2026-09-25T03:28:43Z'
