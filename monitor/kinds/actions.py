"""Plans, with the refusals that hold for every kind."""

from monitor.kinds.base import Subject
from monitor.model.plan import Plan, Refusal
from monitor.model.report import Action


def plan(subject: Subject, action: Action) -> Plan | Refusal:
    return Refusal("not yet")


def release_plan(subject: Subject) -> Plan | Refusal:
    return Refusal("not yet")
