"""jobwarden: finds training jobs that fail while their pods say Running."""

__version__ = "0.1.0"
