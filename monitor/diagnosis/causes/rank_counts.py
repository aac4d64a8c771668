"""Ranks that cannot meet because they disagree about who they are."""

from monitor.diagnosis.candidates import blame, candidate
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.joining import all_wait_to_join, last_joins, yet_to_meet
from monitor.diagnosis.state.runs import Run
from monitor.model.digest import Hit
from monitor.model.job import Job
from monitor.model.report import Candidate, Severity
from monitor.model.text import counted, whole_number


def rank_taken_twice(facts: Facts) -> Candidate | None:
    """For a launch that has stalled."""
    takers: dict[str, tuple[Run, Hit]] = {}
    for run in yet_to_meet(facts):
        for hit in last_joins(run):
            rank = hit.details.get("rank", "")
            first, said = takers.setdefault(rank, (run, hit))
            if rank and first is not run and hit.details.get("world_size") != "1":
                return candidate(
                    "world-size-mismatch",
                    Severity.ERROR,
                    f"{first.pod.name} and {run.pod.name} both join as rank {rank}, so another rank never comes",
                    hit.first.at,
                    [first.quote(said.first), run.quote(hit.first)],
                    culprit=blame(run.pod) if first.pod.leader else None,
                    advice="Give each pod a node rank of its own, such as NODE_RANK from the pod's index.",
                )
    return None


def misfit(job: Job, size: int) -> str:
    """What the job has, in words, if that cannot make a group of this size."""
    roles = [role for role in job.roles if role.trains]
    pods, gpus = sum(role.replicas for role in roles), sum(role.replicas * role.template.gpus for role in roles)
    if 0 < pods < size != gpus and (0 < gpus < size or size % pods):
        return counted(pods, "pod") + (f" with {counted(gpus, 'GPU')} in all" if gpus else "")
    return ""


def waits_for_too_many(facts: Facts) -> Candidate | None:
    """For a launch that has stalled."""
    runs = yet_to_meet(facts)
    if sum(role.replicas for role in facts.job.roles if role.trains) != len(runs) or not all_wait_to_join(facts):
        return None
    for run in runs:
        for hit in last_joins(run):
            size = whole_number(hit.details.get("world_size")) or 0
            if has := misfit(facts.job, size):
                return candidate(
                    "world-size-mismatch",
                    Severity.ERROR,
                    f"{run.pod.name} waits for a group of {size} ranks, which does not fit the job's {has}",
                    hit.first.at,
                    [run.quote(hit.first)],
                    advice="Make the trainer's node and device counts agree with the job's replicas and GPUs.",
                )
    return None
