source: invented
story: The MPIJob runs IPython Parallel engines that a researcher drives from a notebook
  elsewhere. A short training cell ended a quarter of an hour ago, and the model is
  in the memory of the engines.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
