"""One look at a live cluster, with whatever rights we have. It writes nothing, unless asked to probe."""

from monitor.live.capturing import capture, capture_cluster

__all__ = ["capture", "capture_cluster"]
