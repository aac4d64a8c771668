"""What enforcement needs from the process that watches the jobs."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from monitor.model.capture import Capture
from monitor.model.job import Job
from monitor.model.policy import PolicySettings
from monitor.model.report import JobReport


class Examination(NamedTuple):
    job: Job
    report: JobReport
    capture: Capture  # all that the report rests on


class Fleet(Protocol):
    def policy(self) -> PolicySettings:
        """The policy in force now."""

    def cases(self) -> Iterable[tuple[Job, JobReport]]:
        """Every job with its latest report, from memory."""

    def case(self, uid: str) -> tuple[Job, JobReport] | None: ...

    async def examine(self, uid: str) -> Examination | None:
        """Read the job's objects and logs afresh and diagnose it again. None if it is gone. May raise `ApiError`."""

    def blind(self) -> bool:
        """Whether what `cases` gives may be incomplete or out of date."""

    def term(self) -> int | None:
        """A number for this unbroken spell of leadership; None on a standby."""

    def stopped(self, uid: str, start: float, end: float) -> None:
        """We were taking the job's pods down throughout this span."""

    def record_action(self, uid: str, action: str, outcome: str) -> None:
        """Count an outcome, and show it on the job."""

    def show_action(self, uid: str, action: str, outcome: str, at: float) -> None:
        """Show an outcome that some process has counted already."""

    def event(self, job: Job, reason: str, message: str, warning: bool) -> None:
        """Queue a Kubernetes Event on the job."""


class DeposedError(Exception):
    """Another process leads, or has taken over the action. Write nothing more."""


def confirm_term(fleet: Fleet, term: int) -> None:
    if fleet.term() != term:
        raise DeposedError
