source: https://github.com/lightgbm-org/LightGBM/issues/3753
story: One LightGBM worker cannot bind its listening port. Moved from Dask to an XGBoostJob on the host network; the peers'
  retries and socket errors are supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - port-in-use
  also: []
  never:
  - peer-dns-failure
  - host-oom
  culprit: lgbm-default-worker-1
  preflight: []
