"""The steps of `pipeline.py` between the detectors and the report."""
