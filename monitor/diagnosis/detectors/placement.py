"""How many ranks there are and where they run, by their own account, against the pods."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate, name_pods
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.joining import logged_sizes
from monitor.model.digest import MAX_PER_SIGNATURE, Tag, Weight
from monitor.model.job import Style
from monitor.model.report import Candidate, Severity
from monitor.model.text import whole_number


@detector(Lifecycle.ACTIVE)
def workers_without_ranks(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
    run = facts.leader_run
    if facts.job.style is not Style.LAUNCHER or facts.job.elastic or run is None or not run.running:
        return
    hits = [hit for hit in run.hits(Weight.BEGAN, Weight.FACT) if Tag.PLACES_RANK in hit.tags and "host" in hit.details]
    hosts = [facts.pod_at(hit.details["host"]) for hit in hits]
    if not hits or any(pod is None or pod.spec.host_network for pod in hosts):
        return
    used = {pod.name for pod in hosts if pod}
    workers = [replica.pod for replica in facts.replicas if replica.present and facts.only_hosts_ranks(replica.pod)]
    idle = [pod for pod in workers if pod.name not in used]
    logged = whole_number(hits[-1].details.get("world_size"))
    size = facts.manifest.world_size or logged
    # A trial of a few ranks may come before the real launch.
    if not idle or size is None or logged not in (None, size) or size < len(workers):
        return
    role = facts.job.role(run.pod.role)
    stayed_home = used == {run.pod.name} and role is not None and not role.trains
    if len({hit.details.get("rank") for hit in hits}) < (min(size, MAX_PER_SIGNATURE) if stayed_home else size):
        return
    yield candidate(
        "idle-resources",
        Severity.WARNING,
        f"the log places every rank in {name_pods(list({pod.name: pod for pod in hosts if pod}.values()))}, "
        f"and none in {name_pods(idle)}",
        hits[0].first.at,
        [run.quote(hit.first) for hit in hits[:2]],
        advice="Pass the operator's hostfile to the launcher, and check that mpiImplementation names the image's MPI.",
    )


@detector(Lifecycle.ACTIVE)
def logged_world_size(situation: Situation) -> Iterator[Candidate]:
    """Fewer ranks joined than the pods were meant to start: it trains, on a part of what it holds."""
    facts = situation.facts
    if facts.is_elastic or not facts.has_stepped:
        return
    logged = logged_sizes(facts)
    expected = facts.manifest.world_size if logged else None
    if expected is None:
        return
    # Smaller sizes are those of tensor or data parallel groups.
    size, run, hit = max(logged, key=lambda entry: entry[0])
    if 0 < size < expected:
        message = f"the log reports a world size of {size}, and the pods are set up for {expected} ranks"
        evidence = [run.quote(hit.first)]
        yield candidate("world-size-mismatch", Severity.WARNING, message, hit.first.at, evidence)
