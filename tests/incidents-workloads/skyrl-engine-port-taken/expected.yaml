source: https://github.com/NovaSky-AI/SkyRL/issues/284
story: One rollout engine's store port is already bound; the driver reports only that an engine failed to start.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - port-in-use
  culprit: gsm-bfjxp-gpu-worker-dct88
