"""What dead, lost and unreachable pods mean by themselves."""

from monitor.diagnosis.candidates import error_if
from monitor.diagnosis.cause import Cause
from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.state.facts import DNS_SETTLES, MOVED_ON, Facts
from monitor.diagnosis.state.replicas import Replica
from monitor.diagnosis.state.runs import SAME_MOMENT, Run
from monitor.model.digest import Weight
from monitor.model.job import Style
from monitor.model.objects import Pod
from monitor.model.report import Severity

_LOOPBACK = ("localhost", "127.", "::1", "[::1", "[localhost")

REPLACEMENT_TIME = 30


JOB_REPLACEMENT_TIME = 390
"""The Job controller backs off for up to six minutes before it replaces a failed pod."""


def damage(facts: Facts, failures: Failures) -> Severity | None:
    """What dead and lost pods mean by themselves: an error once nothing is going to bring them back."""
    exits = [(replica, run) for replica, run in failures.exits if facts.matters(run.pod)]
    if not exits and not failures.lost_pods:
        return None
    if any(is_final(replica, run, failures) for replica, run in exits):
        return Severity.ERROR
    return error_if(
        any(
            not lost.replaced
            and _is_vital(lost.name, facts)
            and facts.now > facts.after_seen_time(lost.ended_at, time_to_notice(facts))
            for lost in failures.lost_pods
        )
    )


def head_took_the_driver(root: Cause, facts: Facts) -> bool:
    """A Ray submitter exits 0 when its stream closes. If that was as the head died, it did not hand the job over."""
    leader = facts.leader_run
    if facts.job.style is not Style.RAY or root.pod is None or root.pod.role != "head":
        return False
    if leader is None or not leader.succeeded or leader.ended_at is None:
        return False
    together = root.at - SAME_MOMENT <= leader.ended_at <= root.at + MOVED_ON
    return together and facts.now > facts.after_seen_time(leader.ended_at, time_to_notice(facts))


def time_to_notice(facts: Facts) -> float:
    """Long enough for a replacement to appear, or for the next step to show that the pod was not needed."""
    return max(min(2 * DNS_SETTLES, facts.settings.stall_timeout), 2 * facts.longest_gap)


def is_a_jobs_pod(pod: Pod) -> bool:
    return pod.owner is not None and pod.owner.api_version == "batch/v1"


def is_final(replica: Replica, run: Run, failures: Failures) -> bool:
    facts = failures.facts
    stays_down = replica.pod.finished or replica.pod.spec.restart_policy == "Never"
    if run is not replica.run or not stays_down or not _is_vital(replica.pod.name, facts):
        return False
    if failures.raced(run) and facts.now < (failures.race_ends_at or 0):
        return False
    wait: float = JOB_REPLACEMENT_TIME if is_a_jobs_pod(replica.pod) else REPLACEMENT_TIME
    if not replica.pod.leader and facts.progress_run and facts.progress_run.running:
        wait = max(wait, time_to_notice(facts))
    return facts.now > facts.after_seen_time(run.ended_at or facts.now, wait)


def _is_vital(name: str, facts: Facts) -> bool:
    if facts.job.style is Style.INDEPENDENT:
        return not facts.at_work
    if not facts.running:
        return True
    leader = facts.leader_run
    if leader and leader.pod.name == name and facts.job.style is not Style.PEERS:
        return True
    # Without steps to tell by, a launcher that lives on may be an elastic one that has let the worker go.
    return not facts.is_elastic and (facts.job.style is Style.PEERS or leader is None or not leader.running)


def dialled_itself(facts: Facts) -> Cause | None:
    for run in facts.current:
        for hit in () if run.pod.leader else run.hits(Weight.FATAL, Weight.WAITING, Weight.WARNING):
            if hit.details.get("peer", "").startswith(_LOOPBACK):
                master = facts.leader.pod if facts.leader else None
                return Cause("master-addr-mismatch", hit.first.at or facts.now, "", (run.quote(hit.first),), master)
    return None
