source: invented
story: The owner ran the job under Nsight Systems to catch a hang, and it did. nsys
  is turning a 30 GB trace into its report on one core, behind a hidden bar.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
