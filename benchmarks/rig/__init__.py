"""The cluster, the jobs and the instruments that the benchmarks share."""
