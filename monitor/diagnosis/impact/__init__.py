"""What `confirm.py` must know: whether a job can do without a pod, and what would be lost with it."""
