"""Read one line in full: its signature, its counter, and whether it is a sign of life."""

from msgspec import Struct, field
from msgspec.structs import replace

from monitor.logs.catalogue import Matched, Vocabulary, any_exception
from monitor.logs.formats import Grade, Reading, finite_loss
from monitor.logs.hits import Hits
from monitor.logs.lines import quote, split_prefix, split_stamp
from monitor.logs.novelty import Novelty
from monitor.logs.progress import Progress
from monitor.logs.tracebacks import Tracebacks
from monitor.model.digest import Weight

_PROGRESS_CHARS = 1000
_TROUBLE = (Weight.FATAL, Weight.WAITING, Weight.WARNING)


class Reader(Struct):
    vocabulary: Vocabulary
    progress: Progress = field(default_factory=Progress)
    novelty: Novelty = field(default_factory=Novelty)
    hits: Hits = field(default_factory=Hits)
    tracebacks: Tracebacks = field(default_factory=Tracebacks)
    first_at: float | None = None
    last_at: float | None = None
    novel_at: float | None = None
    news: int = 0  # counts the lines that could change a diagnosis

    def copy(self) -> "Reader":
        return replace(
            self,
            progress=self.progress.copy(),
            novelty=self.novelty.copy(),
            hits=self.hits.copy(),
            tracebacks=self.tracebacks.copy(),
        )

    def read(self, raw: bytes, number: int, candidates: tuple[int, ...], after_skip: bool = False) -> None:
        at, text = split_stamp(raw)
        if at is None:
            at = self.last_at
        elif self.last_at is None:
            self.first_at = self.last_at = at
        elif at > self.last_at:
            self.last_at = at
        origin, body = split_prefix(text)
        if not body:
            return
        matched = self.vocabulary.match(body, candidates)
        in_traceback = False
        if self.tracebacks.states or (matched and matched.signature.traceback):
            in_traceback = number <= self.tracebacks.open_until
            matched = self._in_context(matched, body, " ".join(origin.values()), at, number)
        reading = self._reading(body[:_PROGRESS_CHARS], candidates)
        if reading and _is_believable(reading, matched):
            alive = self.progress.observe(reading, quote(at, text), number, after_skip)
            alive = alive or (not reading.bar and reading.grade is Grade.WORK and self.novelty.is_life(body))
        else:
            alive = self._is_life(matched, body, in_traceback, at, text)
        if matched and not matched.signature.traceback:
            line = quote(at, text, len(text) - len(body) + matched.start)
            self.hits.add(matched.signature, matched.weight, origin | matched.details, line, self.progress.count)
        if alive and at is not None:
            self.novel_at = max(at, self.novel_at or at)
        self.news += alive or matched is not None

    def _is_life(self, matched: Matched | None, body: str, in_traceback: bool, at: float | None, text: str) -> bool:
        if matched and (matched.weight in _TROUBLE or matched.signature.traceback):
            return False
        if in_traceback and body.startswith(" "):
            return False
        lowered = body[:_PROGRESS_CHARS].lower()
        if "loss" in lowered and "val" not in lowered:
            self.progress.note_loss(finite_loss(lowered), quote(at, text), 1)
        return self.novelty.is_life(body)

    def _in_context(
        self, matched: Matched | None, body: str, source: str, at: float | None, number: int
    ) -> Matched | None:
        """The match as the traceback around it makes it: source code is no message, and any class can end one."""
        if matched and matched.signature.traceback:
            self.tracebacks.mark(matched.signature.traceback, source, at, number)
            return matched
        if not self.tracebacks.is_exception(body, source, at, number):
            return None if body.startswith("    ") and number <= self.tracebacks.open_until else matched
        if not matched or matched.weight not in _TROUBLE:
            matched = Matched(any_exception(), Weight.FATAL, {}, 0)
        excused = self.tracebacks.end(source, at, number)
        return matched._replace(weight=Weight.WARNING) if excused and matched.weight is Weight.FATAL else matched

    def _reading(self, body: str, candidates: tuple[int, ...]) -> Reading | None:
        first = len(self.vocabulary.signatures)
        for index in reversed(candidates):
            if index < first:
                break
            if reading := self.vocabulary.formats[index - first].read(body):
                return reading
        return None


def _is_believable(reading: Reading, matched: Matched | None) -> bool:
    """A message may mention a step without being one. A bar is real even with a message glued to it."""
    if matched is None or reading.bar or reading.grade in (Grade.OWN, Grade.WORK):
        return True
    if matched.weight in (Weight.FATAL, Weight.WAITING):
        return False
    return reading.finite is not None or (matched.weight in (Weight.BEGAN, Weight.FACT) and reading.proven)
