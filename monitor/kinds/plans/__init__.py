"""The writes that stop and restart a job."""
