"""Where a launcher's ranks say that they run, against the workers that it was given."""

from monitor.diagnosis.findings import finding, name_pods
from monitor.diagnosis.manifest import world_size
from monitor.diagnosis.state.facts import Facts
from monitor.model.digest import MAX_PER_SIGNATURE, Tag, Weight
from monitor.model.job import Style
from monitor.model.report import Finding, Severity
from monitor.model.text import whole_number


def workers_without_ranks(facts: Facts) -> Finding | None:
    run = facts.leader_run
    if facts.job.style is not Style.LAUNCHER or facts.job.elastic or run is None or not run.running:
        return None
    hits = [hit for hit in run.hits(Weight.BEGAN, Weight.FACT) if Tag.PLACES_RANK in hit.tags and "host" in hit.details]
    hosts = [facts.pod_at(hit.details["host"]) for hit in hits]
    if not hits or any(pod is None or pod.spec.host_network for pod in hosts):
        return None
    used = {pod.name for pod in hosts if pod}
    workers = [replica.pod for replica in facts.replicas if replica.present and facts.only_hosts_ranks(replica.pod)]
    idle = [pod for pod in workers if pod.name not in used]
    logged = whole_number(hits[-1].details.get("world_size"))
    size = world_size(facts.job) or logged
    # A trial of a few ranks may come before the real launch.
    if not idle or size is None or logged not in (None, size) or size < len(workers):
        return None
    role = facts.job.role(run.pod.role)
    stayed_home = used == {run.pod.name} and role is not None and not role.trains
    if len({hit.details.get("rank") for hit in hits}) < (min(size, MAX_PER_SIGNATURE) if stayed_home else size):
        return None
    return finding(
        "idle-resources",
        Severity.WARNING,
        f"the log places every rank in {name_pods(list({pod.name: pod for pod in hosts if pod}.values()))}, "
        f"and none in {name_pods(idle)}",
        hits[0].first.at,
        [run.quote(hit.first) for hit in hits[:2]],
        confirmed=False,
        advice="Pass the operator's hostfile to the launcher, and check that mpiImplementation names the image's MPI.",
    )
