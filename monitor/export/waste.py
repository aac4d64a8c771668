"""Wasted GPU time by namespace and cause."""

from collections.abc import Set

from monitor.export.families import WASTE
from monitor.model.codes import CODES

# Long enough for Prometheus to scrape what a namespace's last job was charged.
KEPT_AFTER_LAST_JOB = 600


class WasteCounters:
    def __init__(self) -> None:
        self._seconds: dict[str, dict[str, float]] = {}
        self._texts: dict[str, str] = {}
        self._empty_since: dict[str, float] = {}

    def open(self, namespace: str) -> None:
        """Start every cause at 0, since `increase()` misses what a series is born with."""
        if namespace not in self._seconds:
            self._seconds[namespace] = dict.fromkeys(CODES, 0.0)
        self._empty_since.pop(namespace, None)

    def charge(self, namespace: str, code: str, gpu_seconds: float) -> None:
        seconds = self._seconds[namespace]
        seconds[code] = seconds.get(code, 0) + gpu_seconds
        self._texts.pop(namespace, None)

    def expire(self, in_use: Set[str], now: float) -> None:
        for namespace in self._seconds.keys() - in_use:
            if now - self._empty_since.setdefault(namespace, now) >= KEPT_AFTER_LAST_JOB:
                del self._seconds[namespace], self._empty_since[namespace]
                self._texts.pop(namespace, None)

    def text(self) -> str:
        for namespace in self._seconds.keys() - self._texts.keys():
            self._texts[namespace] = WASTE.text((namespace, self._seconds[namespace]))
        return WASTE.header() + "".join(self._texts[namespace] for namespace in self._seconds)
