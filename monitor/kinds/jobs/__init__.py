"""A file for each job kind, and nothing else."""
