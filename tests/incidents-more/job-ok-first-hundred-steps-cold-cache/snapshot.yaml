capturedAt: '2026-09-17T13:09:13Z'
