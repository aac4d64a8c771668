source: https://github.com/Medical-Event-Data-Standard/MEDS-DEV/issues/266
story: The shared volume's quota runs out at a checkpoint.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - disk-full
  culprit: ehr-bert-master-0
