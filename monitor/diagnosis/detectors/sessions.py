"""A job that is kept up for someone to work in."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.silence import is_asleep
from monitor.model.report import Candidate, Evidence, Severity
from monitor.model.text import counted
from monitor.model.time import format_duration


@detector(Lifecycle.ACTIVE)
def idle_session(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
    if facts.has_stepped or not is_asleep(facts) or not (gpus := facts.job.gpus_held):
        return
    run = facts.leader_run or facts.running[0]
    held = format_duration(facts.now - (run.started_at or facts.now))
    cost = f"the job has held {counted(gpus, 'GPU')} for {held}"
    message = f"{run.pod.name} only sleeps or serves a shell or notebook, and {cost}"
    container = run.pod.spec.main_container
    command = " ".join((*container.command, *container.args)) if container else ""
    evidence = [Evidence(f"command {run.pod.name}/{run.container}", None, command[:300])]
    yield candidate("idle-session", Severity.WARNING, message, run.started_at, evidence)
