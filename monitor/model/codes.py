"""The public finding codes. `explain`, the alerts and the reference page all read their words from here."""

import tomllib
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct, convert

from monitor.model.report import Retry


class Group(StrEnum):
    MANIFEST = "manifest"
    SYMPTOM = "symptom"
    CLUSTER = "cluster"
    LOGS = "logs"


class Code(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    group: Group
    meaning: str
    retry: Retry  # the default; evidence may change it for one finding
    confirm: str
    fix: str  # short, since it is quoted in notifications
    retry_by_cause: bool = False  # `retry` holds only while no cause is known
    fallout: bool = False  # never the root cause where an earlier cause exists


def _load() -> Mapping[str, Code]:
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return MappingProxyType({name: convert({"name": name, **entry}, Code) for name, entry in entries.items()})


CODES = _load()
