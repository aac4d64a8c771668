"""An incident to and from its custom resource."""

import math
from collections.abc import Callable
from datetime import UTC, datetime

import msgspec

from monitor.cluster import Served
from monitor.incidents import v1
from monitor.logs import mask
from monitor.model import report as model
from monitor.model.incident import ActionTaken, Ending, Incident
from monitor.model.job import PREFIX
from monitor.model.objects import Manifest, ObjectRef
from monitor.model.report import Verdict
from monitor.model.text import printable
from monitor.model.undo import vetted_undo

INCIDENTS = Served("jobwarden.io/v1", "Incident", "incidents")
JOB_LABEL = f"{PREFIX}job"
OUTCOME_LABEL = f"{PREFIX}outcome"
MOST_BYTES = 16 * 1024

_SERVER_BYTES = 2048  # what the server adds, managedFields above all

_decode = msgspec.json.Decoder(v1.Record).decode


def job_label(name: str) -> str:
    return name[:63].rstrip("-.")


def encode(incident: Incident) -> Manifest:
    """Within `MOST_BYTES`, whatever the job printed. It has no owner, since it must outlive the job."""
    job = incident.report
    labels = {JOB_LABEL: job_label(job.name), OUTCOME_LABEL: incident.ending or "open"}
    metadata = {"name": incident.name, "namespace": job.namespace, "labels": labels}
    share = 1.0
    while True:
        spec = msgspec.to_builtins(_spec(incident, share))
        manifest = {"apiVersion": INCIDENTS.api_version, "kind": INCIDENTS.kind, "metadata": metadata, "spec": spec}
        if _stored_size(manifest) <= MOST_BYTES - _SERVER_BYTES or share < 0.01:
            return manifest
        share *= 0.7


def decode(raw: bytes | msgspec.Raw) -> tuple[v1.Metadata, Incident]:
    """Raises `ValueError` for what is no record of ours."""
    record = _decode(raw)
    spec, job, cost = record.spec, record.spec.job, record.spec.cost
    ending = None if spec.outcome == "open" else Ending(spec.outcome)
    return record.metadata, Incident(
        record.metadata.name,
        _report(spec, record.metadata.namespace),
        spec.began_at.timestamp(),
        spec.noticed_at.timestamp(),
        spec.updated_at.timestamp(),
        _seconds(spec.ended_at or spec.updated_at) if ending else None,
        ending,
        cost.gpus,
        cost.gpu_seconds,
        cost.avoidable_gpu_seconds,
        tuple(ActionTaken(each.action, each.rule, each.outcome, each.time.timestamp()) for each in spec.actions),
        vetted_undo(spec.undo, record.metadata.namespace),
        spec.number,
        ObjectRef(job.api_version, job.object_kind, record.metadata.namespace, job.name, job.uid, job.resource),
        job.runs_as,
    )


def _stored_size(manifest: Manifest) -> int:
    """Go writes each of <, > and & as six bytes."""
    data = msgspec.json.encode(manifest)
    return len(data) + 5 * sum(map(data.count, (b"<", b">", b"&")))


def _spec(incident: Incident, share: float) -> v1.Spec:
    """`share` scales every limit on a text's length or a list's."""

    def cut(text: str, length: int = 250) -> str:
        text, length = printable(text), math.ceil(length * share)
        return text if len(text) <= length else f"{text[:length]}..."

    job, ref, decision = incident.report, incident.ref, incident.report.decision
    # The root cause, then the finding that has the proof.
    findings = [job.findings[0], *sorted(job.findings[1:], key=lambda each: each.proof is None)]
    ends = math.ceil(20 * share)
    timeline = job.timeline if len(job.timeline) <= 2 * ends else job.timeline[:ends] + job.timeline[-ends:]
    return v1.Spec(
        incident.number,
        v1.Job(
            *(job.kind, job.name, job.uid, ref.api_version, ref.kind, ref.plural, incident.runs_as),
            *(printable(job.team), job.phase, job.gpus, job.restarts, _time(job.started_at), _time(job.held_until)),
        ),
        findings[0].code,
        model.Confidence.CONFIRMED if incident.proof else model.Confidence.SUSPECTED,
        incident.ending.value if incident.ending else "open",
        _moment(incident.began_at),
        _moment(incident.noticed_at),
        datetime.fromtimestamp(incident.updated_at, UTC),  # in full, since a successor counts on from it
        v1.Cost(
            round(incident.lost_gpu_seconds / 3600, 1),
            round(incident.gpu_seconds, 3),
            round(incident.avoidable_gpu_seconds, 3),
            incident.gpus,
        ),
        tuple(
            _finding(each, cut, math.ceil((2 if place else 8) * share))
            for place, each in enumerate(findings[: 2 + int(4 * share)])
        ),
        v1.Progress(
            _finite(job.step), _finite(job.highest_step), _time(job.first_progress_at), _time(job.last_progress_at)
        ),
        v1.Decision(
            *(decision.action, decision.planned, decision.rule and cut(decision.rule, 250), cut(decision.reason, 600)),
            *(_time(decision.due_at), decision.enforced, decision.excluded, decision.announced),
        ),
        _time(incident.ended_at),
        _culprit(job.culprit, cut) if job.culprit else None,
        cut(job.veto, 400),
        tuple(
            v1.ActionTaken(each.action, cut(each.rule, 250), each.outcome, _moment(each.at))
            for each in incident.actions
        ),
        incident.undo,
        tuple(v1.Moment(_moment(each.at), each.kind, cut(each.label, 250)) for each in timeline),
    )


def _finding(finding: model.Finding, cut: Callable[[str, int], str], lines: int) -> v1.Finding:
    # Masked whole before it is cut, since half a secret matches no pattern.
    quoted = (
        v1.Evidence(cut(each.source, 350), cut(line, 600), _time(each.time))
        for each in finding.evidence[:lines]
        for line in mask(each.text).splitlines()
    )
    return v1.Finding(
        *(finding.code, finding.severity, cut(finding.message, 700), cut(mask(finding.fix), 900), finding.retry),
        _time(finding.since),
        v1.Proof(finding.proof.name, cut(finding.proof.words, 400)) if finding.proof else None,
        tuple(quoted)[:lines],
    )


def _culprit(culprit: model.Culprit, cut: Callable[[str, int], str]) -> v1.Culprit:
    place = culprit.location
    location = v1.Location(cut(mask(place.file), 400), place.line, cut(mask(place.function), 200)) if place else None
    return v1.Culprit(culprit.pod, culprit.node, culprit.rank, location)


def _report(spec: v1.Spec, namespace: str) -> model.JobReport:
    job, progress, decision, culprit = spec.job, spec.progress, spec.decision, spec.culprit
    place = culprit.location if culprit else None
    location = model.Location(place.file, place.line, place.function) if place else None
    return model.JobReport(
        *(job.kind, namespace, job.name, job.uid, Verdict.FAILING, job.phase),
        gpus=job.gpus,
        root_cause=spec.cause,
        culprit=model.Culprit(culprit.pod, culprit.node, culprit.rank, location) if culprit else None,
        findings=tuple(map(_read_finding, spec.findings)),
        decision=model.Decision(
            decision.action,
            decision.rule,
            decision.reason,
            planned=decision.planned,
            due_at=_seconds(decision.due_at),
            enforced=decision.enforced,
            excluded=decision.excluded,
            announced=decision.announced,
        ),
        started_at=_seconds(job.started_at),
        first_progress_at=_seconds(progress.first_at),
        last_progress_at=_seconds(progress.last_at),
        step=progress.step,
        highest_step=progress.highest_step,
        restarts=job.restarts,
        wasting_since=spec.began_at.timestamp(),
        held_until=_seconds(job.held_until),
        team=job.team,
        veto=spec.veto,
        timeline=tuple(model.Moment(each.time.timestamp(), each.kind, each.label) for each in spec.timeline),
    )


def _read_finding(stored: v1.Finding) -> model.Finding:
    return model.Finding(
        *(stored.code, stored.severity, stored.message, stored.help, stored.retry),
        since=_seconds(stored.since),
        evidence=tuple(model.Evidence(each.source, _seconds(each.time), each.text) for each in stored.evidence),
        proof=model.Proof(stored.proof.name, stored.proof.words) if stored.proof else None,
    )


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(min(max(seconds, 0), 1e11)), UTC)


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None or not math.isfinite(seconds) else _moment(seconds)


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None
