capturedAt: '2026-09-26T08:50:35Z'
