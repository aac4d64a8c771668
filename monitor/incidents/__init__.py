"""Remember each spell of failure as an Incident in the job's own namespace.

Nothing here is imported by `enforce` or `policy`, so nothing that is read back from a record can cause an action.
"""
