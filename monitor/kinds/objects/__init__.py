"""Decoding, and the inventory that joins objects into jobs."""
