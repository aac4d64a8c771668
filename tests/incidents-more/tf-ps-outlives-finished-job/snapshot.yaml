capturedAt: '2026-10-26T08:54:44Z'
