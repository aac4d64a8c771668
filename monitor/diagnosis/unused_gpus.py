"""Jobs that train without GPUs that they hold. Only their logs say so, so these are suspected warnings."""

import re

from monitor.diagnosis.facts import Facts
from monitor.diagnosis.findings import blame, finding, name_pods
from monitor.diagnosis.manifest import world_size
from monitor.diagnosis.runs import Run
from monitor.model.digest import Hit, Weight
from monitor.model.job import Style
from monitor.model.report import Finding, Severity

CRAWL_FACTOR = 3
"""How many times slower than its peers a pod must be before its complaint about a GPU is believed."""

_SPANS_DEVICES = re.compile(r"device.?(?:map|ids)|parallel|pipeline|gpus|devices|\b[tpm]p(?:\b|.size)", re.IGNORECASE)


def fell_back_to_cpu(facts: Facts) -> Finding | None:
    """Data loaders fail to find a GPU as a matter of course. It takes the trainer's own word, or a pod that crawls."""
    runs = [run for run in facts.running if run.stepped and run.pod.spec.gpus and facts.is_needed(run.pod)]
    complaints = {run: hits for run in runs if (hits := _about_gpus(run))}
    sound = [run for run in runs if run not in complaints] if complaints else []
    usual = max(filter(None, map(_report_interval, sound)), default=None)
    fallen = [
        (run, hit)
        for run, hits in complaints.items()
        for hit in hits
        if hit.weight is Weight.FACT or (usual and (_report_interval(run) or 0) > CRAWL_FACTOR * usual)
    ]
    if not fallen:
        return None
    run, hit = fallen[0]
    pods = list({each.pod.uid: each.pod for each, _ in fallen}.values())
    sign = "says so itself" if hit.weight is Weight.FACT else "found no GPU, and is far slower than its peers"
    return finding(
        "gpu-unavailable",
        Severity.WARNING,
        f"training seems to run on the CPU in {name_pods(pods)}: the program {sign}",
        hit.first.at,
        [run.quote(hit.first)],
        culprit=blame(run.pod) if len(pods) == 1 else None,
        confirmed=False,
    )


def _about_gpus(run: Run) -> list[Hit]:
    return [hit for hit in run.hits(Weight.FACT, Weight.WARNING, Weight.FATAL) if hit.code == "gpu-unavailable"]


def _report_interval(run: Run) -> float | None:
    digest = run.digest
    if digest is None or digest.progress_count < 3 or digest.first_progress_at is None:
        return None
    return ((digest.last_progress_at or 0) - digest.first_progress_at) / (digest.progress_count - 1)


def one_rank_per_pod(facts: Facts) -> Finding | None:
    """With no launcher, PyTorch gets one rank in each pod, and a rank seldom uses more than one GPU."""
    if facts.job.style is not Style.PEERS or facts.job.runs_as != "PyTorchJob" or not facts.has_stepped:
        return None
    logged = [
        (int(text), run, hit)
        for run in facts.running
        for hit in run.hits(Weight.BEGAN)
        if (text := hit.details.get("world_size", "")).isdecimal()
        and len(text) < 10
        and hit.signature == "ranks-joined"
    ]
    if not logged:
        return None
    size, run, hit = max(logged, key=lambda entry: entry[0])
    pods, gpus = sum(role.replicas for role in facts.job.roles if role.trains), facts.job.gpus_held
    container = run.pod.spec.main_container
    if not 1 < size == pods <= gpus / 2 or container is None or not (run.digest and run.digest.from_start):
        return None
    if _SPANS_DEVICES.search(" ".join((*container.command, *container.args))) or world_size(facts.job) is not None:
        return None
    message = f"the log reports {size} ranks, one in each pod, and the job holds {gpus} GPUs"
    advice = "Unless each process drives several GPUs, start the program with torchrun and a process for each GPU."
    evidence = [run.quote(hit.first)]
    return finding("idle-resources", Severity.WARNING, message, hit.first.at, evidence, confirmed=False, advice=advice)
