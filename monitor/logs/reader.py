"""Read one line in full: its signature, its counter, and whether it is a sign of life."""

from copy import copy

from msgspec import Struct, field
from msgspec.structs import replace

from monitor.logs.aftermath import Aftermath
from monitor.logs.alike import digits_in_names
from monitor.logs.catalogue import Matched, Vocabulary
from monitor.logs.divergence import Table, finite_terms, has_nan_criterion
from monitor.logs.errors import TROUBLE, Errors
from monitor.logs.formats import is_chatter, with_table
from monitor.logs.frames import ray_task_in
from monitor.logs.lines import Message, message_in, quote, signed_by, split_glued, split_prefix, split_stamp
from monitor.logs.novelty import Novelty, counts_in
from monitor.logs.progress import Progress
from monitor.logs.reading import NO_COUNTER, Grade, Reading
from monitor.model.digest import Line, Tag, Weight

PROGRESS_CHARS = 1000
STEPPING_SECONDS = 60
_TELLING_STEPS = 8


class Reader(Struct):
    vocabulary: Vocabulary
    errors: Errors
    progress: Progress = field(default_factory=Progress)
    novelty: Novelty = field(default_factory=Novelty)
    aftermath: Aftermath = field(default_factory=Aftermath)
    table: Table | None = None  # the latest header
    first_at: float | None = None
    last_at: float | None = None
    novel_at: float | None = None
    ordinary_at: float | None = None
    remark: Line | None = None
    error_number: int = 0  # of the latest line that reported a failure, until an ordinary one follows
    eventful_step: int = 0  # the count of steps at the latest match or diverged step
    step_minute: float = 0
    news: int = 0  # counts the lines that could change a diagnosis

    @staticmethod
    def of(vocabulary: Vocabulary) -> "Reader":
        return Reader(vocabulary, Errors(vocabulary))

    def copy(self) -> "Reader":
        return replace(
            self,
            progress=self.progress.copy(),
            novelty=self.novelty.copy(),
            errors=self.errors.copy(),
            aftermath=copy(self.aftermath),
        )

    def read(self, raw: bytes, number: int, candidates: tuple[int, ...], after_skip: bool = False) -> None:
        at, text = split_stamp(raw)
        if at is None:
            at = self.last_at
        elif self.last_at is None:
            self.first_at = self.last_at = at
        elif at > self.last_at:
            self.last_at = at
        for part in split_glued(text):
            if part:
                self._read_message(message_in(part, at, number), candidates, after_skip)

    def gist(self, text: str, candidates: tuple[int, ...]) -> object:
        """All that reading takes from the line's digits, but for quoting it. None if that is no matter of it alone."""
        origin, body = split_prefix(text)
        matched = self.errors.match_alone(body, candidates)
        reading = self._counter_in(body[:PROGRESS_CHARS], candidates)
        if (reading and _is_believable(reading, matched)) or self.table or split_glued(text)[1]:
            return None
        if matched and matched.signature.traceback == "opens":
            return None if matched.start else text  # what stands before it may stand before each line
        if body.endswith(":") and not (matched and matched.signature.traceback):
            return None  # the next line may be matched together with it
        if body.startswith((" ", "\t")):
            return text
        counts = () if matched and matched.weight in TROUBLE else counts_in(body)
        return origin, matched, signed_by(body), ray_task_in(body), counts, digits_in_names(body)

    def _read_message(self, message: Message, candidates: tuple[int, ...], after_skip: bool) -> None:
        at, number, errors = message.at, message.number, self.errors
        trace = errors.tracebacks.of(message) if errors.tracebacks.traces else None
        if trace and trace.margin:
            message.body = trace.unwrapped(message.body)
        body, in_traceback = message.body, trace is not None and trace.open
        if errors.hits.sequels:
            errors.hits.follow(message)
        if trace and in_traceback and errors.take_frame(trace, message, candidates):
            return
        matched, sighting = errors.match(message, trace, candidates, after_skip)
        # The start of a repeated traceback may have been passed over.
        among_frames = number <= errors.tracebacks.open_until or (after_skip and self.error_number > 0)
        is_frame = among_frames and body.startswith(("  File ", "    "))
        is_trouble = is_frame or bool(matched and (matched.weight in TROUBLE or matched.signature.traceback))
        # After an error, even a retry or a line that came before shows that the program went on.
        may_go_on = bool(self.error_number) and not is_frame
        steps = self.progress.count
        reading = self._reading(body[:PROGRESS_CHARS], candidates) if candidates or self.table else None
        if reading and _is_believable(reading, matched):
            goes_on = may_go_on and not reading.proven and not self.novelty.is_background(body)
            alive = self._observe(reading, body, quote(at, message.text), number, after_skip)
        elif is_trouble:
            goes_on = may_go_on and not in_traceback and _is_handling(matched) and not self.novelty.is_background(body)
            alive = False
        else:
            goes_on = may_go_on and not self.novelty.is_background(body)
            alive = self._is_life(body, at)
        stepped = self.progress.count > steps
        if is_trouble and not (alive or goes_on):
            self.aftermath.note(body, at)
        elif stepped or (not self.aftermath.includes(body, at) and (alive or goes_on)):
            self.ordinary_at, self.error_number = _later(self.ordinary_at, at), 0
            if not stepped:
                errors.hits.spoken += 1
                self.news += 1
                self.remark = quote(at, message.text)
        if sighting:
            errors.hits.add(sighting, self.progress.count, message)
            if sighting.weight is Weight.FATAL:
                self.error_number = number
        if alive:
            self.novel_at = _later(self.novel_at, at)
        if matched or self.progress.diverged_since:
            self.eventful_step = self.progress.count
        self.news += matched is not None or (self._is_telling(at) if stepped else alive)

    def _is_telling(self, at: float | None) -> bool:
        """Steady steps change a diagnosis only by the minute."""
        minute, before = (at or 0) // 60, self.step_minute
        self.step_minute = minute
        return minute != before or self.progress.count - self.eventful_step <= _TELLING_STEPS

    def _observe(self, reading: Reading, body: str, line: Line, number: int, after_skip: bool) -> bool:
        """Whether the line with a counter shows life."""
        if reading.finite is None and not self.progress.names_loss:
            figures = body[:PROGRESS_CHARS].lower()
            reading.terms = finite_terms(figures)
            self.progress.had_terms |= bool(reading.terms) or has_nan_criterion(figures)
        if self.progress.observe(reading, line, number, after_skip):
            return True
        return not reading.bar and not (reading.proven and self.progress.count) and self._is_life(body, line.at)

    def _is_life(self, body: str, at: float | None) -> bool:
        last_step = self.progress.last_at
        stepping = at is not None and last_step is not None and at - last_step < STEPPING_SECONDS
        return self.novelty.is_life(body, stepping)

    def _counter_in(self, body: str, candidates: tuple[int, ...]) -> Reading | None:
        first = len(self.vocabulary.signatures)
        for index in reversed(candidates):
            if index < first:
                break
            if reading := self.vocabulary.formats[index - first].read(body):
                return reading
        return None

    def _reading(self, body: str, candidates: tuple[int, ...]) -> Reading | None:
        reading = self._counter_in(body, candidates)
        if reading is NO_COUNTER or (reading and not reading.bar and reading.grade < Grade.OWN and is_chatter(body)):
            return None
        if reading is None and candidates:
            self.table = Table.headed_by(body.lower()) or self.table
        return with_table(reading, self.table, body) if self.table else reading


def _is_believable(reading: Reading, matched: Matched | None) -> bool:
    """A message may mention a step without being one."""
    if matched is None or reading.bar or reading.grade is Grade.OWN:
        return True
    if matched.weight in (Weight.FATAL, Weight.WAITING):
        return False
    return reading.finite is not None or matched.weight is Weight.BEGAN or Tag.STAGE in matched.signature.tags


def _is_handling(matched: Matched | None) -> bool:
    """The line tells of an error that the program caught."""
    if matched is None:
        return False
    softened = matched.weight is Weight.WARNING and matched.signature.weight is Weight.FATAL
    return (softened and not matched.signature.fallout) or matched.signature.traceback == "announces"


def _later(known: float | None, at: float | None) -> float | None:
    return at if known is None or (at is not None and at > known) else known
