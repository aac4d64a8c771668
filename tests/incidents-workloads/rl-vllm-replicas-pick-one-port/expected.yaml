source: https://github.com/verl-project/verl/issues/6677
story: Two vLLM replicas in one pod choose the same init port. The driver's last error says only that the engine did not start.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - port-in-use
  culprit: agent-rl-w2v8x-gpu-worker-rv6zr
