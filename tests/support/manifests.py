"""Small manifests of every job kind, with the pods and Events that go with them."""

import copy

CREATED = "2026-03-02T09:00:00Z"
STARTED = "2026-03-02T09:00:05Z"
LATER = "2026-03-02T09:30:00Z"


def template(name="main", command=("python", "train.py"), gpus=1, **spec):
    resources = {"limits": {"cpu": 4, **({"nvidia.com/gpu": gpus} if gpus else {})}}
    container = {"name": name, "image": "train:1", "command": list(command), "resources": resources}
    return {"spec": {"containers": [container], **spec}}


def resource(api_version, kind, name="j", owner=None, namespace="ml", labels=None, **fields):
    metadata = {
        "name": name,
        "namespace": namespace,
        "uid": f"{api_version}:{kind}:{name}",
        "creationTimestamp": CREATED,
    }
    if labels:
        metadata["labels"] = labels
    if owner:
        metadata["ownerReferences"] = [{**reference(owner), "controller": True}]
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def reference(manifest):
    return {
        "apiVersion": manifest["apiVersion"],
        "kind": manifest["kind"],
        "name": manifest["metadata"]["name"],
        "uid": uid(manifest),
    }


def uid(manifest):
    return manifest["metadata"]["uid"]


def merged(manifest, patch):
    """A copy with a JSON merge patch applied."""
    if not isinstance(patch, dict):
        return copy.deepcopy(patch)
    result = copy.deepcopy(manifest) if isinstance(manifest, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def conditions(*holding, **others):
    """Conditions that are true, then others as `Type=(status, reason, message)`."""
    entries = {**dict.fromkeys(holding, ("True", "", "")), **others}
    return [
        {"type": kind, "status": status, "reason": reason, "message": message, "lastTransitionTime": LATER}
        for kind, (status, reason, message) in entries.items()
    ]


def running():
    return {"startTime": STARTED, "conditions": conditions("Running")}


def kubeflow_job(kind, specs_key, container, roles, **spec):
    specs = {role: {"replicas": count, "template": template(container)} for role, count in roles.items()}
    return resource("kubeflow.org/v1", kind, spec={specs_key: specs, **spec}, status=running())


def pytorch_job(roles=None, **spec):
    return kubeflow_job("PyTorchJob", "pytorchReplicaSpecs", "pytorch", roles or {"Master": 1, "Worker": 2}, **spec)


def tf_job(roles=None):
    return kubeflow_job("TFJob", "tfReplicaSpecs", "tensorflow", roles or {"PS": 1, "Worker": 2})


def xgboost_job(roles=None):
    return kubeflow_job("XGBoostJob", "xgbReplicaSpecs", "xgboost", roles or {"Master": 1, "Worker": 2})


def paddle_job():
    return kubeflow_job("PaddleJob", "paddleReplicaSpecs", "paddle", {"Worker": 2})


def jax_job():
    return kubeflow_job("JAXJob", "jaxReplicaSpecs", "jax", {"Worker": 2})


def mpi_job(version="v2beta1", **spec):
    specs = {
        "Launcher": {"template": template("launcher", ("mpirun", "-np", "2", "train"), gpus=0)},
        "Worker": {"replicas": 2, "template": template("worker", ())},
    }
    return resource(f"kubeflow.org/{version}", "MPIJob", spec={"mpiReplicaSpecs": specs, **spec}, status=running())


def batch_job(name="j", owner=None, command=("python", "train.py"), gpus=1, **spec):
    pods = template(command=command, gpus=gpus, restartPolicy="Never")
    return resource("batch/v1", "Job", name, owner, spec={"template": pods, **spec}, status={"startTime": STARTED})


def replicated_job(name, jobs=1, size=2, pods=None, **fields):
    spec = {"parallelism": size, "completions": size, "template": pods or template()}
    return {"name": name, "replicas": jobs, "template": {"spec": spec}, **fields}


def job_set(*replicated, owner=None, **spec):
    spec = {"replicatedJobs": list(replicated) or [replicated_job("node")], **spec}
    return resource("jobset.x-k8s.io/v1alpha2", "JobSet", owner=owner, spec=spec, status={"restarts": 0})


def runtime(policy, *replicated):
    jobs = list(replicated) or [replicated_job("node", size=1, pods=template("node", (), gpus=0))]
    jobs[-1]["template"]["metadata"] = {"labels": {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}}
    spec = {"mlPolicy": {"numNodes": 1, **policy}, "template": {"spec": {"replicatedJobs": jobs}}}
    return resource("trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", "stock", namespace=None, spec=spec)


def train_job(**trainer):
    spec = {"runtimeRef": {"name": "stock"}, "trainer": {"numNodes": 2, **trainer}}
    return resource("trainer.kubeflow.org/v1alpha1", "TrainJob", spec=spec)


def volcano_job(tasks=None, **spec):
    tasks = tasks or [
        {"name": "boss", "replicas": 1, "template": template(command=("sh", "-c", "mpiexec -np 2 train"), gpus=0)},
        {"name": "gpu-node", "replicas": 2, "template": template(command=("/usr/sbin/sshd", "-D"))},
    ]
    spec = {"tasks": tasks, "plugins": {"svc": []}, **spec}
    return resource("batch.volcano.sh/v1alpha1", "Job", spec=spec, status={"state": {"phase": "Running"}})


def ray_job(**spec):
    cluster = {
        "headGroupSpec": {"template": template("ray-head", (), gpus=0)},
        "workerGroupSpecs": [{"groupName": "gpu", "replicas": 2, "template": template("ray-worker", ())}],
    }
    status = {"jobDeploymentStatus": "Running", "jobStatus": "RUNNING", "startTime": STARTED}
    return resource(
        "ray.io/v1", "RayJob", spec={"entrypoint": "python train.py", "rayClusterSpec": cluster, **spec}, status=status
    )


def polyaxon_run(api_version="core.polyaxon.com/v1", kind="Operation", **sections):
    sections = sections or {"pytorchJobSpec": {"replicaSpecs": pytorch_job()["spec"]["pytorchReplicaSpecs"]}}
    return resource(api_version, kind, **sections, status=running())


def owned_by(manifest, owner):
    return merged(manifest, {"metadata": {"ownerReferences": [{**reference(owner), "controller": True}]}})


def workload(owner, *holding, active=True, **others):
    spec, status = {"queueName": "team", "active": active}, {"conditions": conditions(*holding, **others)}
    return resource("kueue.x-k8s.io/v1beta2", "Workload", "job-j-1a2b3", owner, spec=spec, status=status)


def pod_group(owner, phase, *holding, **others):
    status = {"phase": phase, "conditions": conditions(*holding, **others)}
    return resource("scheduling.volcano.sh/v1beta1", "PodGroup", "j-group", owner, spec={"minMember": 3}, status=status)


def pod(name, owner=None, labels=None, container="main", exit_code=None, phase=None, policy="Never"):
    """Running, or ended with `exit_code`; give `phase` for one that a sidecar keeps Running."""
    ended = {"terminated": {"exitCode": exit_code, "startedAt": STARTED, "finishedAt": LATER}}
    state = {"running": {"startedAt": STARTED}} if exit_code is None else ended
    phase = phase or {None: "Running", 0: "Succeeded"}.get(exit_code, "Failed")
    spec = {**template(container)["spec"], "nodeName": "gpu-1", "restartPolicy": policy}
    status = {"phase": phase, "containerStatuses": [{"name": container, "state": state}]}
    return resource("v1", "Pod", name, owner, labels=labels, spec=spec, status=status)


def event(about, reason="BackOff", number=0, at=LATER, warning=True):
    name = f"{about['metadata']['name']}.{about['kind']}.{reason}.{number}"
    fields = {"type": "Warning" if warning else "Normal", "reason": reason, "firstTimestamp": at, "lastTimestamp": at}
    return resource("v1", "Event", name, involvedObject={**reference(about), "namespace": "ml"}, **fields)


def families():
    """For each kind, by a name for test IDs: the top job first, then all it owns and reads."""
    mpi, old_mpi, jobset, trainjob = mpi_job(), mpi_job("v1alpha2"), job_set(), train_job(command=["torchrun", "t.py"])
    volcano, ray, batch, run = volcano_job(), ray_job(), batch_job(), polyaxon_run()
    launcher, old_launcher = batch_job("j-launcher", mpi), batch_job("j-launcher", old_mpi)
    workers = resource("apps/v1", "StatefulSet", "j-worker", old_mpi)
    inner_set = job_set(owner=trainjob)
    node, inner_node = batch_job("j-node-0", jobset), batch_job("j-node-0", inner_set)
    cluster = resource("ray.io/v1", "RayCluster", "j-x7k2p", ray, spec=ray["spec"]["rayClusterSpec"])
    submitter, child = batch_job("j", ray), owned_by(pytorch_job(), run)
    found = {
        "MPIJob": [mpi, launcher, pod("j-launcher-x7k2p", launcher), pod("j-worker-0", mpi)],
        "MPIJob-v1alpha2": [
            old_mpi,
            old_launcher,
            pod("j-launcher-x7k2p", old_launcher),
            pod("j-worker-0", workers, {"mpi_job_name": "j", "mpi_role_type": "worker"}),
        ],
        "JobSet": [jobset, node, pod("j-node-0-0-x7k2p", node), pod("j-node-0-1-b9d4f", node)],
        "TrainJob": [trainjob, runtime({"torch": {}}), inner_set, inner_node, pod("j-node-0-0-x7k2p", inner_node)],
        "VolcanoJob": [volcano, pod_group(volcano, "Running"), pod("j-boss-0", volcano), pod("j-gpu-node-1", volcano)],
        "RayJob": [ray, cluster, submitter, pod("j-b9d4f", submitter), pod("j-x7k2p-head-c5m8q", cluster)],
        "Job": [batch, pod("j-x7k2p", batch)],
        "PolyaxonRun": [run, child, pod("j-master-0", child), pod("j-worker-1", child)],
    }
    leaders = {"master-0": (pytorch_job(), xgboost_job()), "worker-0": (tf_job(), paddle_job(), jax_job())}
    for suffix, jobs in leaders.items():
        found |= {job["kind"]: [job, pod(f"j-{suffix}", job), pod("j-worker-1", job)] for job in jobs}
    found["MPIJob-v1"] = [v1 := mpi_job("v1"), pod("j-launcher", v1), pod("j-worker-0", v1)]
    return found
