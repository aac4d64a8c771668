"""What several kinds share in reading and checking a spec."""
