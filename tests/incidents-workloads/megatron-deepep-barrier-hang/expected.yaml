source: https://github.com/deepseek-ai/DeepEP/issues/570
story: An expert-parallel barrier times out on the master pod and the job hangs with every pod running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - collective-timeout
