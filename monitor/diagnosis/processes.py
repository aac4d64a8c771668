"""Which of a job's running processes may have something to lose."""

import re

from monitor.diagnosis.situation import Situation
from monitor.diagnosis.state.coverage import is_out_of_reach
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.last_words import habits_of, only_serves
from monitor.diagnosis.state.runs import Run
from monitor.model.objects import Container

_DEBUGGER = re.compile(r"debugpy|pydevd|ptvsd|\(i?pdb\+*\)|ipdb>|\bdebugger\b|breakpoint", re.IGNORECASE)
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
