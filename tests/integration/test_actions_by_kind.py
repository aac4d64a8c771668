"""The exact writes of each action on each kind, and that the API server keeps them, under the chart's own roles."""

import re

import pytest

from tests.support import operators as op
from tests.support.crds import real_crds, small_crd
from tests.support.enforcement import acting, chart_rights


def patch(target, **body):
    return "PATCH", target, body


def by_switch(target, spec, terminate=None):
    down, up = patch(target, spec=spec(True)), patch(target, spec=spec(False))
    return {"restart": [down, up], "suspend": [down], "terminate": terminate or [down]}


def by_suspend(target, terminate=None):
    return by_switch(target, lambda value: {"suspend": value}, terminate)


def by_run_policy(plural, terminate=None):
    target = f"{plural}/train"
    deadline = patch(target, spec={"runPolicy": {"activeDeadlineSeconds": 1, "cleanPodPolicy": "Running"}})
    return by_switch(target, lambda value: {"runPolicy": {"suspend": value}}, terminate or [deadline])


def command(action):
    return [("POST", "commands", {"apiVersion": "bus.volcano.sh/v1alpha1", "kind": "Command", "action": action})]


def polyaxon_deadline(plural):
    termination = {"activeDeadlineSeconds": 1, "ttlSecondsAfterFinished": 604800}
    return [patch(f"{plural}/train", termination=termination, pytorchJobSpec={"cleanPodPolicy": "Running"})]


DEADLINE = {"activeDeadlineSeconds": 1}
LAUNCHER_DEADLINE = patch("jobs/train-launcher", spec=DEADLINE)
BACKGROUND = {"propagationPolicy": "Background"}
WRITES = {  # an action that is missing has no safe way
    op.BatchJob: by_suspend("jobs/train", [patch("jobs/train", spec=DEADLINE)])
    | {"restart": [patch("jobs/train", spec={"parallelism": size}) for size in (0, 1)]},
    op.KueueJob: by_switch(
        "workloads/train-workload", lambda down: {"active": not down}, [patch("jobs/train", spec=DEADLINE)]
    ),
    op.PyTorchJob: by_run_policy("pytorchjobs"),
    op.TFJob: by_run_policy("tfjobs"),
    op.XGBoostJob: by_run_policy("xgboostjobs"),
    op.PaddleJob: by_run_policy("paddlejobs"),
    op.JAXJob: by_run_policy("jaxjobs"),
    op.MPIJobV1: by_run_policy("mpijobs"),
    op.MPIJob: by_run_policy(
        "mpijobs", [patch("mpijobs/train", spec={"runPolicy": {"cleanPodPolicy": "Running"}}), LAUNCHER_DEADLINE]
    ),
    op.MPIJobV1alpha2: {
        "restart": [("DELETE", "pods/train-worker-0", BACKGROUND), ("DELETE", "jobs/train-launcher", BACKGROUND)],
        "terminate": [patch("mpijobs/train", spec={"cleanPodPolicy": "Running"}), LAUNCHER_DEADLINE],
    },
    op.JobSet: by_suspend("jobsets/train"),
    op.TrainJob: {
        action: [write for pair in zip(writes, by_suspend("jobsets/train")[action], strict=True) for write in pair]
        for action, writes in by_suspend("trainjobs/train").items()
    },
    op.RayJob: by_switch(
        "rayjobs/train",
        lambda value: {"suspend": value, "shutdownAfterJobFinishes": value},
        [patch("rayjobs/train", spec=DEADLINE | {"shutdownAfterJobFinishes": True})],
    ),
    op.VolcanoJob: {
        "restart": command("RestartJob"),
        "suspend": command("AbortJob"),
        "terminate": command("TerminateJob"),
    },
    op.PolyaxonOperation: {
        "restart": [("DELETE", "pytorchjobs/train", {"propagationPolicy": "Foreground"})],
        "terminate": polyaxon_deadline("operations"),
    },
    op.PolyaxonKfJob: {"terminate": polyaxon_deadline("kfjobs")},
}
RESTARTED_BY_DELETION = (op.MPIJobV1alpha2, op.PolyaxonOperation)


def without_prose(value):
    """Descriptions are most of a CRD, and the server is slow to take them in."""
    if isinstance(value, dict):
        return {k: without_prose(v) for k, v in value.items() if not (k == "description" and isinstance(v, str))}
    return list(map(without_prose, value)) if isinstance(value, list) else value


def install_crds(cluster, kind):
    """The operator's own where they are at hand."""
    try:
        crds = [without_prose(crd) for pattern in kind.crds for crd in real_crds(pattern)]
    except pytest.skip.Exception:
        crds = []
    for crd in crds:
        crd["spec"]["versions"] = [each for each in crd["spec"]["versions"] if each["storage"]]
    group, version = kind.api_version.split("/")
    cluster.install_crds(crds or ([small_crd(group, kind.kind, version)] if "." in group else []))


@pytest.mark.parametrize("kind", WRITES, ids=lambda kind: kind.__name__)
async def test_the_writes_of_every_action(cluster, warden, kind):
    install_crds(cluster, kind)
    for action in ("restart", "suspend", "terminate"):
        job = kind(cluster, cluster.new_namespace())
        legacy = ["legacy"] if action == "restart" and kind in RESTARTED_BY_DELETION else []
        daemon = await warden(job, kubeconfig=chart_rights(cluster, job.namespace, *legacy), **acting(action))
        expected = WRITES[kind].get(action)
        message = await daemon.until("ActionSucceeded" if expected else "ActionHeld")
        await daemon.tick()

        writes = daemon.writes()
        for _, _, body in writes if kind is op.VolcanoJob else ():
            assert body.pop("target")["uid"] == job.job["metadata"]["uid"]
        assert writes == (expected or []), action
        assert job.job["metadata"]["uid"] == job.submitted["metadata"]["uid"]
        if expected:
            assert (job.starts, bool(job.pods)) == ((2, True) if action == "restart" else (1, False))
            assert re.search(rf"{action} succeeded.* \(rule the-rule.*; evidence ", job.annotation("status"))
        else:
            assert f"no safe way to {action}" in message
            assert daemon.api.sent == [each for each in daemon.api.sent if each.is_ours]
        assert (job.overlaps, daemon.journal()) == (0, [])
