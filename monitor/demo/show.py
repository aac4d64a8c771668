"""Play the scripts, serve the results, and tell the viewer what is found."""

import asyncio
import time
from collections.abc import Callable

from monitor.config import parse_config
from monitor.daemon.publisher import Publisher
from monitor.daemon.timers import Timers
from monitor.daemon.tracked import TrackedJob
from monitor.daemon.tracker import Tracker
from monitor.demo.scripts import CONFIG, SCRIPTS
from monitor.demo.stage import Stage
from monitor.export import render_job, render_text
from monitor.export.metrics import Metrics
from monitor.export.server import Address, serve_metrics, serve_ui
from monitor.model.report import JobReport, Phase, Report, Verdict

_TICK_SECONDS = 0.25
_STORY_SECONDS = 50

_OPENING = """\
jobwarden demo: the real engine on {jobs} made-up jobs. All their pods say Running.
Limits are shortened (launch 20s, stall 15s) so that everything happens within a minute.
"""
_WHERE = """\
  status page  {page}/
  metrics      {metrics}/metrics
  as JSON      {page}/api/v1/jobs
"""


class _Narrator(Publisher):
    def __init__(self, metrics: Metrics, start: float, colour: bool) -> None:
        super().__init__(metrics, lambda notice: None)
        self._start = start
        self._colour = colour
        self._told: dict[str, tuple[Verdict, str | None]] = {}

    def reported(self, tracked: TrackedJob, before: JobReport | None, now: float) -> None:
        super().reported(tracked, before, now)
        report = tracked.report
        news = report.verdict, report.root_cause
        worth_telling = report.verdict in (Verdict.FAILING, Verdict.DEGRADED) or report.phase is Phase.TRAINING
        if not worth_telling or self._told.get(report.uid) == news:
            return
        self._told[report.uid] = news
        if report.verdict is Verdict.HEALTHY:
            text = f"{tracked.job.title} is healthy and training"
        elif report.verdict is Verdict.DEGRADED:
            text = f"{tracked.job.title} is degraded ({report.root_cause}); it may yet recover"
        else:
            text = render_job(report, now, self._colour)
        print(f"[{now - self._start:3.0f}s] {text.strip()}\n", flush=True)


class Demo:
    def __init__(self, clock: Callable[[], float], colour: bool = False) -> None:
        self._clock, start = clock, clock()
        self._stage = Stage(start)
        self.metrics = Metrics(lambda: self.tracker.health(), clock)
        narrator = _Narrator(self.metrics, start, colour)
        narrator.lead(True, ())
        self.tracker: Tracker = Tracker(parse_config(CONFIG), self._stage, narrator, clock)
        self._stage.on_object = self.tracker.put_manifest
        for script in SCRIPTS:
            self._stage.play(script(self._stage))

    def tick(self) -> None:
        self._stage.advance(self._clock())
        self.tracker.sweep()

    def report(self) -> Report:
        return Report(self._clock(), self.tracker.reports())


async def run_demo(listen: Address, ui_listen: Address, *, colour: bool) -> None:
    """Until cancelled."""
    demo, timers = Demo(time.time, colour), Timers()
    async with (
        serve_metrics(listen, demo.metrics, demo.tracker.health) as metrics_url,
        serve_ui(ui_listen, demo.report, demo.tracker.health) as page_url,
    ):
        where = _WHERE.format(page=page_url, metrics=metrics_url)
        print(_OPENING.format(jobs=len(SCRIPTS)), where, sep="\n", flush=True)
        timers.every(_TICK_SECONDS, demo.tick)
        async with asyncio.TaskGroup() as group:
            group.create_task(demo.tracker.run())
            group.create_task(timers.run())
            await asyncio.sleep(_STORY_SECONDS)
            print(
                f"{_table(demo.report(), colour)}\n\nThe jobs go on until you press Ctrl-C. Look here:\n\n{where}",
                flush=True,
            )


def _table(report: Report, colour: bool) -> str:
    """The report's opening table: each job's details have been told."""
    return render_text(report, colour).partition("\n\n")[0]
