"""One run of one container: its bytes go in, in any chunks, and its digest comes out."""

from copy import copy

from msgspec.structs import replace

from monitor.logs.catalogue import Catalogue
from monitor.logs.lines import quote, split_stamp, stamp_time
from monitor.logs.masking import mask
from monitor.logs.reader import Reader
from monitor.logs.replay import Bookmark, Replay
from monitor.logs.sampler import Sampler
from monitor.logs.splitter import Splitter
from monitor.model.digest import Digest, Hit, Line, RunKey
from monitor.model.patterns import lazy_pattern

_QUIET_SECONDS = 5
_KUBELET_REFUSAL = "the kubelet could not read the log"
_CUT_STAMP = lazy_pattern(rb"\d{1,4}(?:-[\d:.TZ+-]{0,31})?")
# The kubelet writes these into a response that already has status 200.
_KUBELET_ERROR = lazy_pattern(
    rb"unable to retrieve container logs|failed to (?:create fsnotify watcher|try resolving symlinks|open log file"
    rb"|read log file|watch (?:file|directory)|get container status|get parse function"
    rb"|(?:tail -?\d+ lines of|seek \d+ in|reset seek in) log file)|rpc error: code = |unexpected stream type"
)


class Scanner:
    __slots__ = (
        "_bookmark",
        "_error",
        "_fed_at",
        "_from_start",
        "_gap_ended_at",
        "_key",
        "_pod",
        "_reached",
        "_replay",
        "_sampler",
        "_size",
        "_splitter",
    )

    def __init__(
        self, key: RunKey, pod: str, catalogue: Catalogue, progress_pattern: str = "", from_start: bool = True
    ) -> None:
        self._key, self._pod, self._from_start = key, pod, from_start
        self._sampler = Sampler(Reader.of(catalogue.vocabulary(progress_pattern)))
        self._splitter = Splitter()
        self._bookmark = Bookmark()
        self._reached: float | None = None
        self._replay: Replay | None = None
        self._size = 0
        self._error = ""
        self._fed_at: float | None = None
        self._gap_ended_at: float | None = None

    def feed(self, chunk: bytes, now: float | None = None) -> bool:
        """Whether the job should be diagnosed again. Steady progress says so about once a minute.

        Give `now` for a followed stream: it dates the later parts of a line that is still growing.
        """
        if self._replay:
            chunk = self._without_replay(self._replay, chunk)
        if not chunk:
            return False
        was_quiet = now is not None and (self._fed_at is None or now - self._fed_at >= _QUIET_SECONDS)
        news = self._sampler.reader.news
        self._take(chunk, now)
        self._fed_at = now
        return was_quiet or self._sampler.reader.news != news

    @property
    def reached(self) -> float | None:
        """The time of the last line scanned. None while a line grows, since its later bytes have no time."""
        return self._reached

    def resume(self) -> float | None:
        """A new stream begins. Gives its `sinceTime`, or None to read from the start; what it repeats is dropped."""
        self.end()
        self._error = ""
        at = stamp_time(self._bookmark.stamp) if self._bookmark.stamp else None
        if at is None:
            self._sampler = Sampler(Reader.of(self._sampler.reader.vocabulary))
            self._splitter, self._bookmark, self._size = Splitter(), Bookmark(), 0
            return None
        unfinished = self._splitter.unfinished()
        if not unfinished:
            self._drop_pending()
        self._replay = Replay(self._bookmark, at, unfinished)
        return self._replay.since

    def end(self) -> None:
        """The stream has ended. It may still be resumed."""
        self._replay = None
        if error := self._kubelet_error():
            self._error = error
            self._drop_pending()

    def digest(self, read_at: float | None) -> Digest:
        error = self._kubelet_error()
        sampler = self._settled(with_pending=not error)
        reader, progress = sampler.reader, sampler.reader.progress
        size = self._size - len(self._splitter.pending) if error else self._size
        error = error or self._error
        long = self._splitter.long
        return Digest(
            self._key,
            self._pod,
            read_at=None if error and not size else read_at,
            error=error,
            from_start=self._from_start,
            gap_ended_at=self._gap_ended_at or (None if self._from_start else reader.first_at),
            timestamped=reader.last_at is not None or not sampler.lines_seen,
            size=size,
            first_output_at=reader.first_at,
            last_output_at=reader.last_at,
            last_novel_at=reader.novel_at,
            last_ordinary_at=reader.ordinary_at,
            last_remark=reader.remark and _masked(reader.remark),
            first_progress_at=progress.first_at,
            last_progress_at=progress.last_at,
            last_progress=progress.last,
            progress_count=progress.count,
            first_step=progress.first_step,
            step=progress.step,
            highest_step=progress.step if progress.highest_step is None else progress.highest_step,
            epoch=progress.epoch,
            total_steps=progress.total,
            longest_gap=progress.longest_gap,
            usual_rate=progress.pace.usual_rate,
            recent_rate=progress.pace.recent_rate,
            slow_since=progress.pace.slow_since,
            bar=progress.bar,
            undated_tail=long is not None and not long.dated,
            diverged_since=progress.diverged_since,
            diverged_steps=progress.diverged_steps,
            hits=tuple(map(_quotable, reader.errors.hits.as_of(progress.count))),
            tail=_tail(sampler.tail),
        )

    def _take(self, chunk: bytes, now: float | None) -> None:
        self._size += len(chunk)
        self._bookmark.advance(chunk)
        for lines in self._splitter.split(chunk, now):
            self._sampler.take(lines)
        stamp = self._bookmark.stamp
        self._reached = stamp_time(stamp) if stamp and not self._splitter.long else None

    def _without_replay(self, replay: Replay, chunk: bytes) -> bytes:
        fresh = replay.fresh(chunk)
        if replay.done:
            self._replay, self._gap_ended_at = None, replay.gap_ended_at or self._gap_ended_at
            if not replay.continues_line and _KUBELET_ERROR.match(fresh):
                self._error = _KUBELET_REFUSAL
                return b""
            if not replay.continues_line and self._splitter.unfinished():
                return b"\n" + fresh
        return fresh

    def _settled(self, with_pending: bool) -> Sampler:
        """The sampler as it would be if the log ended here. A copy, since more may follow."""
        splitter = self._splitter
        unfinished = splitter.long or (with_pending and splitter.pending and not _CUT_STAMP.fullmatch(splitter.pending))
        if not unfinished and not self._sampler.held:
            return self._sampler
        sampler = self._sampler.copy()
        if unfinished:
            for lines in copy(splitter).split(b"\n", splitter.now):
                sampler.take(lines)
        sampler.read_held()
        return sampler

    def _kubelet_error(self) -> str:
        pending = self._splitter.pending
        return _KUBELET_REFUSAL if pending and not self._splitter.long and _KUBELET_ERROR.match(pending) else ""

    def _drop_pending(self) -> None:
        if self._splitter.pending:
            self._size -= len(self._splitter.pending)
            self._splitter.pending = b""
            self._bookmark.trail = self._bookmark.trail[: self._bookmark.trail.rfind(b"\n") + 1] or b"\n"


def _tail(raw_lines: tuple[bytes, ...]) -> tuple[Line, ...]:
    return tuple(quote(at, text) for at, text in map(split_stamp, raw_lines) if text)


def _quotable(hit: Hit) -> Hit:
    """Help quotes a part of these lines, and a secret is known only by what stands around it."""
    return replace(hit, last=_masked(hit.last)) if hit.tells_activity else hit


def _masked(line: Line) -> Line:
    return Line(line.at, mask(line.text))
