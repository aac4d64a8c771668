"""Evidence beyond objects and logs. A new source is one file here, one field of `Signals`, and a place in `SOURCES`."""

from monitor.signals.source import Context, Source
from monitor.signals.sources import SOURCES, Sources

__all__ = ["SOURCES", "Context", "Source", "Sources"]
