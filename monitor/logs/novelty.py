"""Tell life from chatter in lines whose format we do not know."""

import re
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

_REMEMBERED_BYTES = 4 * 256
_MAX_WORDINGS = 8
_MAX_NUMBERS = 8
_EXAMINED_CHARS = 300

_CHATTER = re.compile(
    r"heart.?beat|keep.?alive|still (?:alive|running|waiting)|\bwaiting\b|\bretry|\bretries|reconnect|\bsleeping"
    r"|\bping\b|healthz|/health|/metrics|\bpolling\b|\buptime|liveness|readiness"
)
_GAUGE = re.compile(
    r"\b(?:attempt|tr(?:y|ies)|alive|elapsed|since|idle|tick|wait|status|watchdog|monitor|mem|memory|rss|util\w*|temp\w*"
    r"|power|cpu|queue|connect\w*|time[d ]*out|fail\w*|error|warn\w*|unable|cannot|gc|lease|in progress)\b|\d ?[mg]ib\b"
)
_WORK = re.compile(
    r"loss|\b(?:processed|processing|completed|finished|done|wrote|written|generated|trained|evaluated|downloaded"
    r"|uploaded|copied|loaded|tokeni[sz]ed|samples|examples|tokens|records|rows|files|images|shards?|frames)\b"
)
_INCIDENTAL = re.compile(
    r"\d{2,4}[-/]\d\d[-/]\d{2,4}t?|\d+:\d\d(?::\d\d)?(?:[.,]\d+)?z?|\b[iwef]\d{3,4}\b"  # dates and times
    r"|\b(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m)\b(?: +\d\d?\b)?"
    r"|\b1\d{9,18}(?:\.\d+)?\b|\b(?:\d[\d.]* ?(?:[mun]?s|secs?|seconds?|m|mins?|minutes?|h|hours?))+\b"
    r"|\b\d+\.\d+\.\d+\.\d+(?::\d+)?|\b(?:pid|tid|port|fd|rank|thread|process|worker|gpu|node)\W{0,3}\d+"
    r"|\b0x[0-9a-f]+|\b[0-9a-f]{8}-[0-9a-f-]{27}|\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{6,}\b"  # addresses and ids
)
_INTEGER = re.compile(r"(?<![\d.])\d{1,15}(?![\d.])|\d{1,15}(?:\.\d{1,9})?(?= ?%)")
_NOT_LETTERS = re.compile(r"[\W\d_]+")


class _Numbers(Struct, frozen=True, gc=False):
    values: tuple[float, ...]
    rose: int  # a bit for each position that rose last time
    checksum: int


class Novelty(Struct):
    seen: bytes = b""  # checksums of recent wordings, end to end: a set would take twenty times the space
    numbers: dict[bytes, _Numbers] = field(default_factory=dict)

    def copy(self) -> "Novelty":
        return replace(self, numbers=self.numbers.copy())

    def is_life(self, body: str) -> bool:
        """Whether the line has a new wording, or an old one with a count of work that rises."""
        text = body[:_EXAMINED_CHARS].lower()
        if _CHATTER.search(text):
            return False
        text = _INCIDENTAL.sub(" ", text)
        letters = _NOT_LETTERS.sub("", text)
        wording = crc32(letters.encode()).to_bytes(4)
        counting = self._is_counting(wording, text)
        if wording in self.seen:
            return counting
        self.seen = self.seen[4 - _REMEMBERED_BYTES :] + wording
        return bool(letters)

    def _is_counting(self, wording: bytes, text: str) -> bool:
        names_work = _WORK.search(text) is not None
        if not names_work and _GAUGE.search(text):
            return False
        values = tuple(map(float, _INTEGER.findall(text)[:_MAX_NUMBERS]))
        if not values and not names_work:
            return False
        checksum = crc32(text.encode())
        before = self.numbers.pop(wording, None) or _Numbers(values, 0, checksum)
        rose = sum(1 << index for index, (old, new) in enumerate(zip(before.values, values, strict=False)) if new > old)
        self.numbers[wording] = _Numbers(values, rose, checksum)
        if len(self.numbers) > _MAX_WORDINGS:
            del self.numbers[next(iter(self.numbers))]
        if "loss" in text:
            return checksum != before.checksum
        return bool(rose if names_work else rose & before.rose)
