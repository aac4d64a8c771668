capturedAt: '2026-11-10T10:59:05Z'
