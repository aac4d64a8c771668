"""What ranks say as they set out to meet each other."""

from monitor.diagnosis.findings import blame, finding
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import SAME_MOMENT, Run
from monitor.model.digest import Hit, Tag, Weight
from monitor.model.job import Style
from monitor.model.report import Finding, Severity
from monitor.model.text import counted, whole_number


def all_wait_to_join(facts: Facts) -> bool:
    """Whatever the pods prepared before, each one's last word is that it is joining the others."""
    runs = _yet_to_meet(facts)
    return bool(runs) and all(any(Tag.ANSWERED in hit.tags for hit in _last_joins(run)) for run in runs)


def rank_taken_twice(facts: Facts) -> Finding | None:
    """For a launch that has stalled. Only suspected, as the pods may form several groups."""
    takers: dict[str, tuple[Run, Hit]] = {}
    for run in _yet_to_meet(facts):
        for hit in _last_joins(run):
            rank = hit.details.get("rank", "")
            first, said = takers.setdefault(rank, (run, hit))
            if rank and first is not run and hit.details.get("world_size") != "1":
                return finding(
                    "world-size-mismatch",
                    Severity.ERROR,
                    f"{first.pod.name} and {run.pod.name} both join as rank {rank}, so another rank never comes",
                    hit.first.at,
                    [first.quote(said.first), run.quote(hit.first)],
                    culprit=blame(run.pod) if first.pod.leader else None,
                    confirmed=False,
                    advice="Give each pod a node rank of its own, such as NODE_RANK from the pod's index.",
                )
    return None


def waits_for_too_many(facts: Facts) -> Finding | None:
    """For a launch that has stalled. Only suspected, as ranks may share a GPU or join from outside the job."""
    roles = [role for role in facts.job.roles if role.trains]
    pods, gpus = sum(role.replicas for role in roles), sum(role.replicas * role.template.gpus for role in roles)
    runs = _yet_to_meet(facts)
    if not 0 < pods == len(runs) or not all_wait_to_join(facts):
        return None
    for run in runs:
        for hit in _last_joins(run):
            size = whole_number(hit.details.get("world_size")) or 0
            if size > pods and size != gpus and (0 < gpus < size or size % pods):
                has = counted(pods, "pod") + (f" with {counted(gpus, 'GPU')} in all" if gpus else "")
                return finding(
                    "world-size-mismatch",
                    Severity.ERROR,
                    f"{run.pod.name} waits for a group of {size} ranks, which does not fit the job's {has}",
                    hit.first.at,
                    [run.quote(hit.first)],
                    confirmed=False,
                    advice="Make the trainer's node and device counts agree with the job's replicas and GPUs.",
                )
    return None


def logged_sizes(facts: Facts) -> list[tuple[int, Run, Hit]]:
    """Each world size that a running container has logged, and where."""
    return [
        (size, run, hit)
        for run in facts.running
        for hit in run.hits(Weight.FACT, Weight.BEGAN)
        if (size := whole_number(hit.details.get("world_size"))) is not None
    ]


def _yet_to_meet(facts: Facts) -> list[Run]:
    if facts.job.style is not Style.PEERS or facts.has_stepped or facts.job.elastic:
        return []
    runs = [run for run in facts.running if facts.is_needed(run.pod)]
    return [] if any(Tag.JOINED in hit.tags for run in runs for hit in run.hits(Weight.BEGAN)) else runs


def _last_joins(run: Run) -> list[Hit]:
    """Its ranks' announcements, if it has said nothing new since."""
    hits = [hit for hit in run.hits(Weight.FACT) if Tag.JOINING in hit.tags]
    novel = (run.digest.last_novel_at if run.digest else None) or 0
    return hits if any((hit.last.at or 0) >= novel - SAME_MOMENT for hit in hits) else []
