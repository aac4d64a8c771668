"""The documents behind the status page."""

import json
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from monitor import __version__
from monitor.export.health import Health
from monitor.export.incident_json import incident_json, total_json
from monitor.export.json_report import SCHEMA, Json, code_json, job_json, report_header
from monitor.model.codes import CODES
from monitor.model.incident import Goodput, GpuState, Grouping, Incident, Past
from monitor.model.report import JobReport, Report
from monitor.model.time import format_time

_Item = TypeVar("_Item")


class _Encoder(Generic[_Item]):
    """Open pages ask for a list every few seconds, so an item is encoded again only when it has changed."""

    def __init__(self, to_json: Callable[[_Item], Json]) -> None:
        self._to_json = to_json
        # The item is kept so that no other can be given its id.
        self._encoded: dict[int, tuple[_Item, bytes]] = {}

    def document(self, header: Json, key: str, items: Iterable[_Item]) -> bytes:
        self._encoded = {
            id(item): self._encoded.get(id(item)) or (item, _encode(self._to_json(item))) for item in items
        }
        listed = b",".join(encoded for _, encoded in self._encoded.values())
        return _encode({**header, key: []}).removesuffix(b"]}") + listed + b"]}"


class Api:
    """Each method gives one document, or None where there is no such thing."""

    def __init__(
        self,
        report: Callable[[], Report],
        health: Callable[[], Health],
        past: Past | None,
        goodput: Callable[[], Goodput] | None,
    ) -> None:
        self._report, self._health, self._past, self._goodput = report, health, past, goodput
        self._jobs = _Encoder(_job)
        self._incidents = _Encoder[Incident](incident_json)

    def jobs(self) -> bytes:
        report = self._report()
        return self._jobs.document({**report_header(report), "daemon": _daemon(self._health())}, "jobs", report.jobs)

    def job(self, namespace: str, kind: str, name: str) -> bytes | None:
        wanted = namespace, kind.lower(), name
        found = [job for job in self._report().jobs if (job.namespace, job.kind.lower(), job.name) == wanted]
        return _encode({"schema": SCHEMA, **_job(found[-1])}) if found else None

    def incidents(self) -> bytes:
        return self._incidents.document({"schema": SCHEMA}, "incidents", self._past.incidents() if self._past else ())

    async def incident(self, namespace: str, name: str) -> bytes | None:
        found = await self._past.incident(namespace, name) if self._past else None
        return _encode({"schema": SCHEMA, **incident_json(found)}) if found else None

    def totals(self) -> bytes:
        past = self._past
        totals = {by.value: [total_json(total, by) for total in (past.totals(by) if past else ())] for by in Grouping}
        return _encode(
            {"schema": SCHEMA, "by": totals, "goodput": _goodput(self._goodput()) if self._goodput else None}
        )

    def codes(self) -> bytes:
        return _encode({"codes": [code_json(code) for code in CODES.values()]})


def _job(job: JobReport) -> Json:
    return {**job_json(job), "pods": [{"name": name, "node": node or None} for name, node in job.pods]}


def _goodput(goodput: Goodput) -> Json:
    teams = [
        {
            "team": team or None,
            "gpuSeconds": {state.value: round(seconds.get(state, 0)) for state in GpuState},
            "avoidableGpuSeconds": round(goodput.avoidable.get(team, 0)),
        }
        for team, seconds in goodput.by_team.items()
    ]
    return {"since": format_time(goodput.since), "teams": teams}


def _daemon(health: Health) -> Json:
    return {
        "version": __version__,
        "mode": "enforce" if health.enforcing else "observe",
        "ready": health.ready,
        "blind": health.blind,
        "breakerOpen": health.breaker_open,
        "configValid": health.config_ok,
        "shard": health.shard or None,
        "shards": health.shards,
    }


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
