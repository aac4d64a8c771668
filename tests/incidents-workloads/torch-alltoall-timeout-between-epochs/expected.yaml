source: https://github.com/verl-project/verl/issues/1158
story: At the end of the first epoch an all-to-all never completes, and the watchdog aborts ranks on both pods.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - collective-timeout
