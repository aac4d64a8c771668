"""Play the scripts, serve the results, and tell the viewer what is found."""

import asyncio
import time
from collections.abc import Callable

from msgspec.structs import replace

from monitor.config import parse_config
from monitor.daemon.publisher import Publisher
from monitor.daemon.timers import Timers
from monitor.daemon.tracked import TrackedJob
from monitor.daemon.tracker import Tracker
from monitor.demo.actions import Suspender
from monitor.demo.past import DAYS_AGO, earlier_days
from monitor.demo.probes import probe_silent_jobs
from monitor.demo.scripts import CONFIG, SCRIPTS
from monitor.demo.stage import Stage
from monitor.export import incident_text, render_job, render_text
from monitor.export.health import Health
from monitor.export.metrics import Metrics
from monitor.export.server import Address, serve_metrics, serve_ui
from monitor.incidents.book import Book
from monitor.model.report import JobReport, Phase, Report, Verdict

_TICK_SECONDS = 0.25
_SETTLE_SECONDS = 0.02
_STORY_SECONDS = 50

_OPENING = """\
jobwarden demo: the real engine on {jobs} made-up jobs. All their pods say Running.
Limits are shortened (launch 20s, stall 15s, probe 5s) so that everything happens within a minute.
Only the namespace research is enforced, with 10s of notice; scripts play the operator and the probes.
"""
_WHERE = """\
  status page  {page}/
  metrics      {metrics}/metrics
  as JSON      {page}/api/v1/jobs
"""


class _Narrator(Publisher):
    def __init__(self, metrics: Metrics, book: Book, clock: Callable[[], float], colour: bool) -> None:
        super().__init__(metrics, lambda notice: None, book)
        self.start: float | None = None  # of the story; the days before it are not told
        self._clock = clock
        self._colour = colour
        self._told: dict[str, tuple[Verdict, str | None, bool]] = {}

    def reported(self, tracked: TrackedJob, before: JobReport | None, now: float) -> None:
        super().reported(tracked, before, now)
        report = tracked.report
        news = report.verdict, report.root_cause, report.inspection is not None
        worth_telling = report.verdict in (Verdict.FAILING, Verdict.DEGRADED) or report.phase is Phase.TRAINING
        if not worth_telling or self._told.get(report.uid) == news:
            return
        self._told[report.uid] = news
        if report.verdict is Verdict.HEALTHY:
            text = f"{tracked.job.title} is healthy and training"
        elif report.verdict is Verdict.DEGRADED:
            text = f"{tracked.job.title} is degraded ({report.root_cause}); it may yet recover"
        elif report.inspection is None and report.culprit is None and report.root_cause == "training-stalled":
            text = f"{tracked.job.title} has fallen silent; its ranks are being probed"
        else:
            text = render_job(report, now, self._colour)
        self.tell(text)

    def tell(self, text: str) -> None:
        if self.start is not None:
            print(f"[{self._clock() - self.start:3.0f}s] {text.strip()}\n", flush=True)


class Demo:
    def __init__(self, clock: Callable[[], float], colour: bool = False) -> None:
        self._clock = clock
        self._stage = stage = Stage(clock() - DAYS_AGO * 86400)
        self.metrics, self.book = Metrics(self.health, self._now), Book(self._now)
        self._narrator = _Narrator(self.metrics, self.book, self._now, colour)
        self._narrator.lead(True, ())
        self.metrics.incidents = self.book.announced
        self.tracker: Tracker = Tracker(parse_config(CONFIG), stage, self._narrator, self._now)
        self._suspender = Suspender(stage, self.tracker, self.metrics, self._narrator.tell)
        stage.on_object, stage.on_removal = self.tracker.put_manifest, self.tracker.remove

    async def begin(self) -> None:
        """Live through the days before, which takes a moment, and start the story. The tracker must be running."""
        for pause in earlier_days(self._stage):
            self._stage.now += pause
            if not pause:
                await self.settle()
        self._stage.now = self._narrator.start = self._clock()
        for script in SCRIPTS:
            self._stage.play(script(self._stage))

    async def settle(self) -> None:
        """Until the tracker has taken in all that has happened."""
        tracker, calm_rounds = self.tracker, 0
        while calm_rounds < 2:  # a report waits for its reads, and so comes in the round after them
            tracker.reconsider()
            await asyncio.sleep(_SETTLE_SECONDS)
            current = (each.diagnosed_at >= self._now() and not each.logs.pending for each in tracker.jobs.values())
            calm = tracker.jobs.keys() == set(tracker.inventory.uids()) and all(current)
            calm_rounds = calm_rounds + 1 if calm else 0

    def tick(self) -> None:
        self._stage.advance(self._clock())
        self._suspender.tick()
        probe_silent_jobs(self._stage, self.tracker)
        self.tracker.sweep()

    def report(self) -> Report:
        return Report(self._now(), tuple(map(self.book.pinned, self.tracker.reports())))

    def health(self) -> Health:
        return replace(self.tracker.health(), enforcing=True)

    def history(self, colour: bool) -> str:
        return incident_text.render_rows(
            [incident_text.row(each, self._now()) for each in self.book.incidents()], colour
        )

    def _now(self) -> float:
        return self._stage.now


async def run_demo(listen: Address, ui_listen: Address, *, colour: bool) -> None:
    """Until cancelled."""
    demo, timers = Demo(time.time, colour), Timers()
    async with (
        serve_metrics(listen, demo.metrics, demo.health) as metrics_url,
        serve_ui(ui_listen, demo.report, demo.health, demo.book, demo.metrics.goodput) as page_url,
    ):
        where = _WHERE.format(page=page_url, metrics=metrics_url)
        print(_OPENING.format(jobs=len(SCRIPTS)), where, sep="\n", flush=True)
        async with asyncio.TaskGroup() as group:
            group.create_task(demo.tracker.run())
            await demo.begin()
            print(f"From the last {DAYS_AGO} days, of jobs that are gone:\n\n{demo.history(colour)}", flush=True)
            timers.every(_TICK_SECONDS, demo.tick)
            group.create_task(timers.run())
            await asyncio.sleep(_STORY_SECONDS)
            print(
                f"{_table(demo.report(), colour)}\n\nThe jobs go on until you press Ctrl-C. Look here:\n\n{where}",
                flush=True,
            )


def _table(report: Report, colour: bool) -> str:
    """The report's opening table: each job's details have been told."""
    return render_text(report, colour).partition("\n\n")[0]
