source: https://github.com/substratusai/runbooks/issues/92
story: A fine-tuning job wrote its model to a path that counted against a 5Gi ephemeral storage limit, and the kubelet evicted
  it. The container ends with 137 and the log shows no error.
cause_confirmed: true
expect:
  verdict: failing
  culprit: falcon-7b-modeller-496nk
  root_cause:
  - disk-full
  also: []
  never:
  - host-oom
  - training-stalled
  preflight: []
