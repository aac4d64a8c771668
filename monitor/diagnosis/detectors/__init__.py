"""A file for each symptom."""
