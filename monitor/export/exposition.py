"""Prometheus's text format, written a piece at a time so that the pieces can be cached.

prometheus-client can only render a whole registry, which at 2,000 jobs would hold the event loop for most of a second.
"""

import math
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

Subject = TypeVar("Subject")
Sample = tuple[tuple[str, ...], float | None]
"""Label values and a value. A value of None leaves the series out."""


class Family(Struct, Generic[Subject], frozen=True):
    """A metric, its documentation, and how its samples are read from a subject such as a job."""

    name: str
    help: str
    samples: Callable[[Subject], Iterable[Sample]]
    labels: tuple[str, ...] = ()
    stable: bool = False

    @property
    def type(self) -> str:
        return "counter" if self.name.endswith("_total") else "gauge"

    def header(self) -> str:
        return f"# HELP {self.name} {self.help}\n# TYPE {self.name} {self.type}\n"

    def text(self, subject: Subject, shared_labels: str = "") -> str:
        text = ""
        for values, value in self.samples(subject):
            if value is not None and math.isfinite(value):
                own = label_text(self.labels, values) if values else ""
                labels = f"{shared_labels},{own}" if shared_labels and own else shared_labels or own
                text += f"{self.name}{{{labels}}} {value:.15g}\n" if labels else f"{self.name} {value:.15g}\n"
        return text


def label_text(names: Iterable[str], values: Iterable[str]) -> str:
    return ",".join([f'{name}="{_escaped(value)}"' for name, value in zip(names, values, strict=True)])


def single(value: float | None) -> tuple[Sample]:
    return (((), value),)


def _escaped(value: str) -> str:
    return value.replace("\\", r"\\").replace('"', r"\"").replace("\n", r"\n")
