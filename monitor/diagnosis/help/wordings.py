"""The data files beside this one. docs/logs.md describes their keys."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import re2
from msgspec import Struct, convert

from monitor.model.report import Retry

_HERE = Path(__file__).parent


class Phase(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    words: str
    frames: str


class Activity(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    words: str
    leads: Mapping[str, str]  # where to start, by the code of the trouble that came in it
    remark: str = ""  # RE2, for a line that begins it
    after_last_step: bool = False
    interval: str = ""  # RE2, for the `setting` in a command that has it come `every` so many steps


class Knob(Struct, frozen=True, forbid_unknown_fields=True):
    advice: str  # RE2, for help that advises a change
    option: str  # likewise, for the names of the options that make it


class Remedy(Struct, frozen=True, forbid_unknown_fields=True):
    codes: tuple[str, ...]
    wording: str  # one on each line; the first whose {names} are all known is used
    said: str = ""  # RE2, one alternative on each line, for the error and the lines after it
    near: str = ""  # likewise, for the other complaints of that log
    frames: str = ""  # likewise, for `file:function`
    native: str = ""  # likewise, for the library that a native backtrace ends in
    when: tuple[str, ...] = ()  # circumstances that must hold; `a|b` for either, `!a` for one that must not
    retry: Retry | None = None  # for a job that has never made a step
    despite_steps: bool = False  # `retry` holds for any job, since steps say nothing of this fault
    race: bool = False  # the error may be one of timing, so it does not rule out a retry


class Wordings(Struct, frozen=True, forbid_unknown_fields=True):
    plumbing: str
    checkouts: str
    bystanders: str
    features: Mapping[str, str]
    phases: tuple[Phase, ...]
    activities: tuple[Activity, ...]
    knobs: tuple[Knob, ...]


@cache
def load() -> Wordings:
    return convert({key: value for path in _HERE.glob("*.toml") for key, value in _read(path).items()}, Wordings)


@cache
def remedies_for(code: str) -> tuple[Remedy, ...]:
    """Only the files that name the code are parsed."""
    paths = [path for path in sorted(_HERE.glob("remedies/*.toml")) if code.encode() in path.read_bytes()]
    return tuple(each for path in paths for each in remedies_in(path) if code in each.codes)


@cache
def remedies_in(path: Path) -> tuple[Remedy, ...]:
    return convert(_read(path)["remedy"], tuple[Remedy, ...])


@lru_cache(maxsize=4096)
def search(patterns: str, text: str) -> Mapping[str, str] | None:
    """The named groups, if it matches. A failing job is diagnosed again and again from the same lines."""
    for pattern in patterns.splitlines():
        if found := _compiled(pattern).search(text):
            return {name: value for name, value in found.groupdict().items() if value}
    return None


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(f"(?m){pattern}")


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
