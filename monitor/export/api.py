"""The documents behind the status page."""

import json

from monitor import __version__
from monitor.export.health import Health
from monitor.export.json_report import code_json, job_json, report_header
from monitor.model.codes import CODES
from monitor.model.report import JobReport, Report


class JobsDocument:
    """/api/v1/jobs. Open pages ask for it every few seconds, so a job is encoded again only when it has changed."""

    def __init__(self) -> None:
        self._encoded: dict[str, tuple[JobReport, bytes]] = {}

    def render(self, report: Report, health: Health) -> bytes:
        self._encoded = {job.uid: (job, self._job(job)) for job in report.jobs}
        jobs = b",".join(encoded for _, encoded in self._encoded.values())
        rest = _encode({**report_header(report), "daemon": _daemon(health)})
        return rest.removesuffix(b"}") + b',"jobs":[' + jobs + b"]}"

    def _job(self, job: JobReport) -> bytes:
        cached = self._encoded.get(job.uid)
        return cached[1] if cached and cached[0] is job else _encode(job_json(job))


def codes_document() -> bytes:
    return _encode({"codes": [code_json(code) for code in CODES.values()]})


def _daemon(health: Health) -> dict[str, object]:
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
