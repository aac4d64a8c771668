"""Match a line in the light of those before it, and follow an error to where it began."""

from collections.abc import Mapping
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from monitor.logs.catalogue import Matched, Vocabulary, any_exception, raised_in
from monitor.logs.frames import LONGEST_FRAME, frame_in, ray_actor_in, ray_task_in
from monitor.logs.hits import Hits, Sighting
from monitor.logs.lines import Message, quote, signed_by
from monitor.logs.shapes import DIGITS
from monitor.logs.tracebacks import Trace, Tracebacks
from monitor.model.digest import Weight
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Location

TROUBLE = (Weight.FATAL, Weight.WAITING, Weight.WARNING)
_ONE_RECORD_SECONDS = 0.5
_PREVIOUS_CHARS = 160
_REMEMBERED_SURVIVALS = 8
_TELLS_OF_AN_ERROR = lazy_pattern(r"(?i)error|exception|fail|fatal")


class Errors(Struct):
    vocabulary: Vocabulary
    hits: Hits = field(default_factory=Hits)
    tracebacks: Tracebacks = field(default_factory=Tracebacks)
    survived: tuple[int, ...] = ()  # checksums of the shapes of exceptions that the program lived through
    named: tuple[int, dict[str, str]] | None = None  # the number and details of the latest line that had any
    previous: tuple[float | None, int, str] = (None, 0, "")  # the time, number and start of the latest line

    def copy(self) -> "Errors":
        return replace(self, hits=self.hits.copy(), tracebacks=self.tracebacks.copy())

    def take_frame(self, trace: Trace, message: Message, candidates: tuple[int, ...]) -> bool:
        """Whether the line is a frame of the open traceback, or the code below one. These need no further reading."""
        body = message.body
        if body.startswith("    ") and not body.lstrip().startswith(('File "', *"0123456789")):
            trace.at = message.at
            if body.startswith("    assert "):
                trace.assertion = body[:LONGEST_FRAME]
            return trace.in_frames
        if not body.startswith(" ") or not (frame := frame_in(body[:LONGEST_FRAME])):
            return False
        matched = self.match_alone(body, candidates)
        role = matched.signature.traceback if matched else ""
        self.tracebacks.prolong(trace, message)
        trace.enter(frame, matched.signature if matched and role == "locates" else None)
        trace.excused |= role == "excuses"
        return matched is None or bool(role)

    def match(
        self, message: Message, trace: Trace | None, candidates: tuple[int, ...], after_skip: bool
    ) -> tuple[Matched | None, Sighting | None]:
        """What the line matches as the lines around it make it, and the hit that it makes."""
        body = message.body
        matched = self.match_alone(body, candidates)
        before, self.previous = self.previous, (message.at, message.number, body[:_PREVIOUS_CHARS])
        role = matched.signature.traceback if matched else ""
        if matched and role and role != "announces":
            self._mark(role, message, body[: matched.start], _same_record(before, message))
            return matched, None
        if after_skip and self.survived:  # the start of a repeated traceback may have been passed over
            if body.startswith("    "):
                return matched, None
            if _checksum(body) in self.survived:
                trace = self.tracebacks.renewed(message)
                trace.excused = True
        task = ray_task_in(body)
        if trace and trace.open and body.startswith(" "):
            trace.in_frames = True
            if body.startswith("    "):  # quoted code
                return matched, None
        elif trace and (
            exception := "ray" if task and trace.in_frames else trace.exception_in(body, _is_error(matched))
        ):
            return self._end(trace, exception, task, matched, message)
        if task:
            self._begin_relayed(task, message)
            message = replace(message, origin=message.origin | task)
        elif role:
            self._mark(role, message)
        elif trace and not trace.open and body:
            matched, message = self._go_on(trace, matched, message)
        sighting = self._sighting(matched, message, trace) if matched and not role else None
        if body.endswith(":") and not (trace and trace.open) and _TELLS_OF_AN_ERROR.search(body[-LONGEST_FRAME:]):
            self._await_the_rest(message, sighting)
        return matched, sighting

    def match_alone(self, body: str, candidates: tuple[int, ...]) -> Matched | None:
        if not candidates or candidates[0] >= len(self.vocabulary.signatures):
            return None
        return self.vocabulary.match(body, candidates)

    def _mark(self, role: str, message: Message, margin: str = "", before: str = "") -> None:
        """Note a line that opens a traceback, chains another to it, excuses it, or announces it as caught."""
        known = self.tracebacks.of(message)
        if role == "locates":
            return
        if role == "announces" and known and known.open:
            known.excuses += 1
            return
        trace = self.tracebacks.renewed(message)
        trace.excuses += role in ("excuses", "announces")
        trace.unfinished = ""
        if role == "opens":
            nested = margin == "Original "  # a data loader's or a replica's, inside the error that relays it
            trace.begin("" if nested else margin, before, nested)
        elif role == "chains":
            trace.excused, trace.link = bool(trace.survived), "cause"
        elif role == "excuses":
            trace.excused, trace.in_frames = True, trace.open
        else:
            trace.excused, trace.expires = True, message.number + 1
        self.tracebacks.recount(message)

    def _begin_relayed(self, task: Mapping[str, str], message: Message, nested: bool = False) -> None:
        trace = self.tracebacks.renewed(message)
        trace.begin(nested=nested)
        trace.relay = task
        self.tracebacks.recount(message)

    def _await_the_rest(self, message: Message, sighting: Sighting | None) -> None:
        known = self.tracebacks.of(message)
        trace = known or self.tracebacks.renewed(message)
        trace.unfinished = message.body[-LONGEST_FRAME:]
        if sighting and not trace.in_message:
            trace.at, trace.error, trace.lines_since, trace.own_frames, trace.relay = message.at, sighting, 0, (), {}
            trace.frames = ()

    def _end(
        self, trace: Trace, exception: str, task: Mapping[str, str], matched: Matched | None, message: Message
    ) -> tuple[Matched, Sighting]:
        if not matched or not _is_error(matched):
            matched = Matched(any_exception(), Weight.FATAL, {}, 0)
        if trace.site:
            matched = raised_in(trace.site, matched, message.body)
        other, link = trace.error, trace.link
        trace.end(exception)
        trace.at, trace.relay = message.at, task or trace.relay
        trace.unfinished = message.body[-LONGEST_FRAME:] if message.body.endswith(":") else ""
        matched = _softened(matched, trace)
        if trace.survived or self.survived:
            checksum = _checksum(message.body)
            others = tuple(each for each in self.survived[1 - _REMEMBERED_SURVIVALS :] if each != checksum)
            self.survived = (*others, checksum) if trace.survived else others
        sighting = self._sighting(matched, message, trace)
        if other and link == "wrapper" and (_is_vague(other) or other.signature is sighting.signature):
            self.hits.retract(other)
        elif other and link == "cause" and _only_wraps(sighting, other):
            self.hits.retract(other)
            sighting = other._replace(location=other.location or sighting.location, frames=trace.frames + other.frames)
        trace.error = sighting
        if task:
            self._begin_relayed(task, message, nested=True)
        self.tracebacks.recount(message)
        return matched, sighting

    def _go_on(self, trace: Trace, matched: Matched | None, message: Message) -> tuple[Matched | None, Message]:
        """A further line of an error's message, joined to the line before where only both together match."""
        start, error = trace.unfinished, trace.error if trace.in_message else None
        trace.unfinished, trace.lines_since = "", trace.lines_since + 1
        if error and (actor := ray_actor_in(message.body)):
            trace.relay = {**trace.relay, **actor}
            trace.error = error._replace(details={**error.details, **actor})
            self.hits.amend(error, trace.error)
        if not start:
            return matched, message
        if not matched or not _is_error(matched):
            joined = f"{start} {message.body}"
            found, alone = self._match_whole(joined), self._match_whole(start)
            if not found or not _is_error(found) or (alone and alone.signature is found.signature):
                return matched, message
            matched, message = found, replace(message, text=message.text.replace(message.body, joined), body=joined)
        matched = _softened(matched, trace)
        says_more = error and matched.weight is error.weight and matched.signature is not error.signature
        if error and says_more and trace.lines_since == 1 and _is_vague(error):
            self.hits.retract(error)
        return matched, message

    def _match_whole(self, body: str) -> Matched | None:
        shape = body.encode().translate(None, DIGITS) + b"\n"
        return self.match_alone(body, self.vocabulary.sieve.candidates(shape))

    def _sighting(self, matched: Matched, message: Message, trace: Trace | None) -> Sighting:
        details, origin, location = matched.details, message.origin, None
        frames: tuple[Location, ...] = ()
        assertion = ""
        if matched.signature.sequel and self.named and self.named[0] == message.number - 1:
            details = self.named[1] | details
        elif details:
            self.named = (message.number, details)
        if matched.weight in TROUBLE:
            origin = signed_by(message.body) | origin
            if trace and trace.in_message:
                origin.update(trace.relay)
                location = trace.own_frames[-1] if trace.own_frames else None
                frames, assertion = trace.frames, trace.assertion
        details = origin | details
        if within_group := details.pop("group_rank", None):  # it is the job's own only in the default group
            details.setdefault("rank", within_group)
        line = quote(message.at, message.text, message.text.find(message.body) + matched.start)
        return Sighting(matched.signature, matched.weight, details, line, message.body, location, frames, assertion)


def _checksum(body: str) -> int:
    return crc32(body.encode().translate(None, DIGITS))


def _softened(matched: Matched, trace: Trace) -> Matched:
    return matched._replace(weight=Weight.WARNING) if trace.survived and matched.weight is Weight.FATAL else matched


def _is_error(matched: Matched | None) -> bool:
    return matched is not None and matched.weight in TROUBLE


def _is_vague(error: Sighting) -> bool:
    return error.signature is any_exception()


def _only_wraps(outer: Sighting, cause: Sighting) -> bool:
    """An exception that we know nothing of was raised over one that we do."""
    return (
        _is_vague(outer)
        and cause.weight is outer.weight
        and not cause.signature.fallout
        and (cause.signature.code != outer.signature.code)
    )


def _same_record(before: tuple[float | None, int, str], message: Message) -> str:
    """The line before, if it may be of the same log record."""
    at, number, body = before
    return body if number == message.number - 1 and (message.at or 0) - (at or 0) < _ONE_RECORD_SECONDS else ""
