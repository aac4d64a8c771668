"""The only code that talks to Kubernetes."""

from monitor.cluster.api import NO_ANSWER, Api, ApiError, connect, path_of
from monitor.cluster.clocks import clock_offset
from monitor.cluster.discovery import DEFINITIONS, EVENTS, PODS, Served, discover
from monitor.cluster.events import post_event
from monitor.cluster.listing import list_objects
from monitor.cluster.logs import LogRequest, read_log
from monitor.cluster.throttle import Lane, backoff
from monitor.cluster.watch import Sink, Watch

__all__ = [
    "DEFINITIONS",
    "EVENTS",
    "NO_ANSWER",
    "PODS",
    "Api",
    "ApiError",
    "Lane",
    "LogRequest",
    "Served",
    "Sink",
    "Watch",
    "backoff",
    "clock_offset",
    "connect",
    "discover",
    "list_objects",
    "path_of",
    "post_event",
    "read_log",
]
