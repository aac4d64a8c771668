"""Which conditions, taints and labels mean that a node has a fault."""

import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert

Sign = Literal["condition", "taint", "label"]


class FaultRule(Struct, frozen=True, forbid_unknown_fields=True):
    """Names, values and reasons are shell patterns, in any case."""

    condition: str = ""
    taint: str = ""
    label: str = ""
    values: tuple[str, ...] = ()  # by default, True for a condition and any for the others
    reasons: tuple[str, ...] = ()  # of a condition; by default any
    ignore: bool = False  # it is no fault, whatever later rules say

    def __post_init__(self) -> None:
        if sum(map(bool, (self.condition, self.taint, self.label))) != 1:
            raise ValueError("give exactly one of condition, taint and label")
        if self.reasons and not self.condition:
            raise ValueError("only a condition has reasons")

    def matches(self, sign: Sign, name: str, value: str, reason: str) -> bool:
        pattern = getattr(self, sign)
        values = self.values or (("True",) if sign == "condition" else ("*",))
        return bool(pattern) and _any(name, (pattern,)) and _any(value, values) and _any(reason, self.reasons or ("*",))


def _any(text: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(text.lower(), pattern.lower()) for pattern in patterns)


def is_fault(rules: Sequence[FaultRule], sign: Sign, name: str, value: str, reason: str = "") -> bool:
    """The first rule that matches decides, and the administrator's come before ours."""
    rule = next((rule for rule in (*rules, *BUILT_IN) if rule.matches(sign, name, value, reason)), None)
    return rule is not None and not rule.ignore


BUILT_IN = convert(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["rules"], tuple[FaultRule, ...]
)
