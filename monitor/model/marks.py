"""Labels and annotations that were meant for us, however they are spelt and wherever they were put."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from msgspec import Struct

_NAME = "jobwarden"
_LIKENESS = 0.82  # one slip of the hand, but not kubewarden or warden, which are other projects
_LONGEST_KEY = 317  # as Kubernetes has it


class Mark(Struct, frozen=True, gc=False):
    key: str
    value: str
    label: bool  # else an annotation
    holder: tuple[str | int, ...] = ("metadata",)  # where in the job's manifest; empty on an object that the job made

    @property
    def path(self) -> tuple[str | int, ...]:
        return (*self.holder, "labels" if self.label else "annotations", self.key) if self.holder else ()

    @property
    def on_the_job(self) -> bool:
        return self.holder == ("metadata",)


@lru_cache(maxsize=4096)
def name_after_prefix(key: str) -> str | None:
    """What follows something like our prefix, such as `policy` in `job-warden.com/Policy`. None in another's key."""
    text = key[:_LONGEST_KEY].lower()
    words = re.findall(r"[a-z0-9]+", text)
    for length in (1, 2):
        for first in range(len(words) - length + 1):
            if SequenceMatcher(None, "".join(words[first : first + length]), _NAME).ratio() >= _LIKENESS:
                rest = [word for word in words[first + length :] if word != "io"]
                domain, slash, name = text.rpartition("/")
                in_domain = slash and first < len(re.findall(r"[a-z0-9]+", domain))
                return "-".join(re.findall(r"[a-z0-9]+", name) if in_domain else rest)
    return None
