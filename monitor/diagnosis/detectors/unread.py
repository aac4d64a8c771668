"""Logs that cannot be read."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate, name_pods
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.coverage import READ_PATIENCE, has_times, is_broken, must_be_heard, unheard
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run
from monitor.diagnosis.state.silence import Silence
from monitor.model.report import Candidate, Evidence, Severity


@detector(Lifecycle.ACTIVE)
def logs_unavailable(situation: Situation) -> Iterator[Candidate]:
    if found := _describe(situation.facts, situation.silence):
        yield found


def _describe(facts: Facts, silence: Silence | None) -> Candidate | None:
    if (
        facts.output_hidden
        and facts.running
        and silence is None
        and not any(replica.awaited for replica in facts.replicas)
    ):
        message = "no pod's log holds the Ray driver's output, so progress cannot be judged"
        advice = "Use submissionMode K8sJobMode or SidecarMode, with a submitter that follows the driver's output."
        return candidate("logs-unavailable", Severity.WARNING, message, facts.attempt_started_at, advice=advice)
    runs = _unreadable(facts, silence)
    if not runs:
        return None
    subject = f"the log of {name_pods([run.pod for run in runs])}"
    since = silence.due_at if silence and silence.due_at <= facts.now else runs[0].started_at
    if not has_times(runs[0]):
        message = f"{subject} has no timestamps on its latest output, so no stall can be judged"
        return candidate("logs-unavailable", Severity.WARNING, message, since, advice="Save logs with `--timestamps`.")
    errors = [(run, run.digest.error) for run in runs[:2] if run.digest and run.digest.error]
    evidence = [Evidence(f"log {run.pod.name}/{run.container}", None, error) for run, error in errors]
    message = f"{subject} {'cannot be read' if errors else 'has not been read in full'}, so no stall can be judged"
    return candidate("logs-unavailable", Severity.WARNING, message, since, evidence)


def _unreadable(facts: Facts, silence: Silence | None) -> list[Run]:
    if silence and silence.due_at <= facts.now:
        runs = unheard(facts, silence)
        given_up = facts.now > silence.due_at + READ_PATIENCE
        return [run for run in runs if is_broken(run) or (given_up and not _was_just_read(run, facts))]
    if facts.progress_at is not None:
        return []
    runs = [run for run in must_be_heard(facts) if not run.init]
    speakers = [facts.progress_run] if facts.progress_run else [facts.leader_run] if facts.leader_run in runs else runs
    broken = [run for run in speakers if run and is_broken(run)]
    return broken if len(broken) == len(speakers) else []


def _was_just_read(run: Run, facts: Facts) -> bool:
    """A tail that has just come in is followed by a read of the whole log, unless that was all that we could get."""
    digest = run.digest
    return bool(digest and digest.from_start and digest.read_at and digest.read_at > facts.now - READ_PATIENCE)
