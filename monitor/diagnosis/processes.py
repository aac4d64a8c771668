"""Which of a job's running processes may have something to lose."""

import re

from monitor.diagnosis.situation import Situation
from monitor.diagnosis.state.coverage import is_out_of_reach
from monitor.diagnosis.state.facts import DNS_SETTLES, Facts
from monitor.diagnosis.state.last_words import habits_of, last_errors, only_serves
from monitor.diagnosis.state.runs import Run
from monitor.model.digest import Weight
from monitor.model.job import Style
from monitor.model.objects import Container, Pod

_DEBUGGER = re.compile(r"debugpy|pydevd|ptvsd|pdb|\bdebugger\b|breakpoint|\bpts/\d", re.IGNORECASE)
_SERVES = re.compile(
    r'"(?:GET|POST|PUT) /|\b(?:running|serving|listening|ready|available|viewer)\b[^\n]{0,40}https?://'
    r"|ctrl.?c to (?:quit|exit|stop)",
    re.IGNORECASE,
)
_DEBUGGER_PORT = 5678
_A_LONG_REST = 900
_ANOTHERS_LONG_REST = 3600


def not_failing(situation: Situation) -> list[Run]:
    """The running containers, but for sidecars and those that have started again after a failure that still counts."""
    failing = {replica.run for replica, _ in situation.failures.exits}
    facts = situation.facts
    return [run for run in (*facts.running, *facts.helpers) if run.running and run not in failing]


def at_work(situation: Situation) -> list[Run]:
    facts = situation.facts
    runs = not_failing(situation) if situation.is_looping else (*facts.running, *facts.helpers)
    return [run for run in runs if run.running and not (only_serves(run, facts) or is_out_of_reach(run, facts))]


def may_hold_a_person(run: Run, facts: Facts) -> bool:
    container, habits = _spec_of(run), habits_of(run)
    if container is None or run.init:
        return False
    settings = (name for name, value in container.env if value not in ("", "0"))
    said = (line.text for line in run.last_words(4))
    if habits.interactive or any(map(_DEBUGGER.search, (*settings, *said))):
        return True
    if any(port == _DEBUGGER_PORT for _, port in container.ports):
        return True
    if run.container != run.pod.spec.main or only_serves(run, facts):
        return False
    return habits.rests_for >= _A_LONG_REST if run.pod.leader else habits.rests_for > _ANOTHERS_LONG_REST


def _spec_of(run: Run) -> Container | None:
    return next((each for each in run.pod.spec.containers if each.name == run.container), None)


def ignores_timeouts(run: Run) -> bool:
    """PyTorch can be told to log a collective's timeout and let the ranks wait on."""
    container = _spec_of(run)
    words = (
        (*container.command, *container.args, *(f"{name}={value}" for name, value in container.env))
        if container
        else ()
    )
    return any(re.search(r"ASYNC_ERROR_HANDLING=[\"']?[02]", word) for word in words)


def may_be_serving(facts: Facts) -> bool:
    """A web server or a viewer is idle between requests, and what a Ray job deploys outlives its driver."""
    speakers = [run for run in (*facts.running, *facts.helpers) if run.running and not only_serves(run, facts)]
    speakers += [facts.leader_run] if facts.leader_run and facts.job.style is Style.RAY else []
    return any(_SERVES.search(line.text) for run in speakers if not last_errors(run) for line in run.last_words(6))


def should_be_busy(facts: Facts) -> bool:
    """It is a training run with all its pods, so it is not idle by design."""
    complete = len(facts.running) >= sum(role.replicas for role in facts.job.roles if role.trains)
    waits_for_capacity = any(replica.awaited for replica in facts.replicas) or (facts.job.elastic and not complete)
    on_show = any(run.hits(Weight.FINISHED) for run in facts.running)  # a program may stay up to show its results
    return not (waits_for_capacity or on_show) and (
        facts.has_stepped or any(habits_of(run).ends_with_launcher for run in facts.running)
    )


def has_a_working_sidecar(pod: Pod) -> bool:
    """One with a GPU or a port may be loading what the main container needs, and we do not read its log."""
    helpers = (each for each in pod.spec.containers if each.sidecar and not each.serves)
    return any(each.gpus or each.claims or each.ports for each in helpers)


def lately(facts: Facts) -> float:
    """For trouble that goes on, only recent life is a veto."""
    return past_greetings(facts.now - facts.stall_limit, facts)


def past_greetings(since: float, facts: Facts) -> float:
    """Every process has something new to say in its first minute."""
    started = max((run.started_at or 0 for run in facts.running if not run.number), default=0)
    return max(since, min(started + DNS_SETTLES, facts.now))
