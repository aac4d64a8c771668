capturedAt: '2026-10-06T08:30:35Z'
