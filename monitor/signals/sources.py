"""Every source, read field by field."""

import asyncio
from collections.abc import Sequence
from typing import Any, Self

from monitor.model.history import Signals
from monitor.model.job import Job
from monitor.model.report import JobReport
from monitor.signals.dcgm import Dcgm
from monitor.signals.metrics_api import MetricsApi
from monitor.signals.nodes import Nodes
from monitor.signals.probes import Probes
from monitor.signals.source import Context, Source

SOURCES: tuple[type[Source[Any]], ...] = (MetricsApi, Dcgm, Nodes, Probes)
"""Those that fill the same field are read in this order."""

_NOTHING = Signals()


class Sources:
    def __init__(self, context: Context, kinds: Sequence[type[Source[Any]]] = SOURCES) -> None:
        self._all = [kind(context) for kind in kinds]
        self._by_field = {each.field: [same for same in self._all if same.field == each.field] for each in self._all}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for source in self._all:
            await source.close()

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(f"{source.name}: {source.problem}" for source in self._all if source.problem)

    def wanted(self, job: Job, report: JobReport) -> set[str]:
        """Fields of `Signals`."""
        return {source.field for source in self._all if source.wants(job, report)}

    def hold_action(self, job: Job, report: JobReport) -> bool:
        return any(source.holds_action(job, report) for source in self._all)

    def interval(self, field: str) -> float:
        return min(source.interval for source in self._by_field[field])

    async def read(self, field: str, job: Job, report: JobReport) -> Any:
        reading = getattr(_NOTHING, field)
        for source in self._by_field[field]:
            if source.wants(job, report):
                reading = await source.read(job, report, reading)
        return reading

    async def read_all(self, job: Job, report: JobReport) -> Signals:
        return Signals(**{field: await self.read(field, job, report) for field in self.wanted(job, report)})

    def forget(self, field: str, uid: str) -> None:
        for source in self._by_field[field]:
            source.forget(uid)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for source in self._all:
                group.create_task(source.run())
