"""A Ray head that has been replaced, when no pod or Event is left to show the old one's going."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import blame, candidate, quote_status
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.model.job import Style
from monitor.model.report import Candidate, Severity


@detector(Lifecycle.ACTIVE)
def head_replaced(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
    if facts.job.style is not Style.RAY or facts.progress_at is None or not facts.output_hidden:
        return
    head = next((pod for pod in facts.job.pods if pod.role == "head" and pod.deleted_at is None), None)
    made_at = head.created_at or 0 if head else 0
    if head and facts.progress_at < made_at < facts.now - facts.stall_limit and not situation.failures.lost_pods:
        yield candidate(
            "worker-lost",
            Severity.ERROR,
            "the head, where the driver runs, was replaced after the last step, and the job still reads as running",
            made_at,
            [quote_status(head.name, made_at, "created")],
            culprit=blame(head),
        )
