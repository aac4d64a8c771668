"""What ranks say as they set out to meet each other."""

from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import SAME_MOMENT, Run
from monitor.model.digest import Hit, Tag, Weight
from monitor.model.job import Style
from monitor.model.text import whole_number


def all_wait_to_join(facts: Facts) -> bool:
    """Whatever the pods prepared before, each one's last word is that it is joining the others."""
    runs = yet_to_meet(facts)
    return bool(runs) and all(any(Tag.ANSWERED in hit.tags for hit in last_joins(run)) for run in runs)


def logged_sizes(facts: Facts) -> list[tuple[int, Run, Hit]]:
    """Each world size that a running container has logged, and where."""
    return [
        (size, run, hit)
        for run in facts.running
        for hit in run.hits(Weight.FACT, Weight.BEGAN)
        if (size := whole_number(hit.details.get("world_size"))) is not None
    ]


def yet_to_meet(facts: Facts) -> list[Run]:
    if facts.job.style is not Style.PEERS or facts.has_stepped or facts.job.elastic:
        return []
    runs = [run for run in facts.running if facts.is_needed(run.pod)]
    return [] if any(Tag.JOINED in hit.tags for run in runs for hit in run.hits(Weight.BEGAN)) else runs


def last_joins(run: Run) -> list[Hit]:
    """Its ranks' announcements, if it has said nothing new since."""
    hits = [hit for hit in run.hits(Weight.FACT) if Tag.JOINING in hit.tags]
    novel = (run.digest.last_novel_at if run.digest else None) or 0
    return hits if any((hit.last.at or 0) >= novel - SAME_MOMENT for hit in hits) else []
