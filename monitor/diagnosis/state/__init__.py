"""What is so: a job's replicas, their runs, its silence, and how much of it we have seen."""
