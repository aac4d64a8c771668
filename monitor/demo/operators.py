"""The objects that each operator would make for a job, put on the stage."""

import zlib

from monitor.demo.stage import Stage
from monitor.model.objects import Manifest
from monitor.model.time import format_time

_NODES = 24


def pytorch_job(stage: Stage, namespace: str, name: str, *, pods: int, gpus: int) -> list[Manifest]:
    """The master, then the workers."""
    template = _template("pytorch", "torchrun train.py", gpus)
    roles = {"Master": _role(1, template), "Worker": _role(pods - 1, template)}
    spec = {"nprocPerNode": str(gpus), "pytorchReplicaSpecs": roles}
    job = _job(stage, "kubeflow.org/v1", "PyTorchJob", namespace, name, spec, _running(stage))
    env = {
        "PET_MASTER_ADDR": f"{name}-master-0",
        "PET_MASTER_PORT": 23456,
        "PET_NNODES": pods,
        "PET_NPROC_PER_NODE": gpus,
    }
    places = [("master", 0), *(("worker", index) for index in range(pods - 1))]
    return [
        _pod(
            stage, job, f"{role}-{index}", template, _kubeflow_labels(name, role, index), env | {"PET_NODE_RANK": rank}
        )
        for rank, (role, index) in enumerate(places)
    ]


def mpi_job(stage: Stage, namespace: str, name: str, *, workers: int, gpus: int, ranks: int) -> list[Manifest]:
    """The launcher, then the workers."""
    launcher = _template("launcher", f"mpirun --allow-run-as-root -np {ranks} python train.py", 0)
    worker = _template("worker", "/usr/sbin/sshd -De", gpus)
    spec = {
        "slotsPerWorker": gpus,
        "launcherCreationPolicy": "WaitForWorkersReady",
        "mpiReplicaSpecs": {"Launcher": _role(1, launcher), "Worker": _role(workers, worker)},
    }
    job = _job(stage, "kubeflow.org/v2beta1", "MPIJob", namespace, name, spec, _running(stage))
    pods = [_pod(stage, job, f"worker-{i}", worker, _kubeflow_labels(name, "worker", i)) for i in range(workers)]
    env = {"OMPI_MCA_orte_default_hostfile": "/etc/mpi/hostfile", "OMPI_MCA_orte_set_default_slots": gpus}
    return [_pod(stage, job, "launcher-x7k2p", launcher, _kubeflow_labels(name, "launcher", 0), env), *pods]


def volcano_job(stage: Stage, namespace: str, name: str, *, workers: int, gpus: int) -> list[Manifest]:
    """The master, then the workers."""
    template = _template("trainer", "python train.py", gpus)
    sizes = {"master": 1, "worker": workers}
    spec = {
        "minAvailable": workers + 1,
        "schedulerName": "volcano",
        "plugins": {"pytorch": ["--master=master", "--worker=worker", "--port=23456"]},
        "tasks": [{"name": task, "replicas": size, "template": template} for task, size in sizes.items()],
    }
    status = {"state": {"phase": "Running", "lastTransitionTime": format_time(stage.now)}}
    job = _job(stage, "batch.volcano.sh/v1alpha1", "Job", namespace, name, spec, status)
    labels = {"volcano.sh/job-name": name}
    return [
        _pod(
            stage,
            job,
            f"{task}-{i}",
            template,
            labels | {"volcano.sh/task-spec": task, "volcano.sh/task-index": str(i)},
        )
        for task, size in sizes.items()
        for i in range(size)
    ]


def mark_failed(stage: Stage, job: Manifest) -> None:
    """As Kubeflow's operators do."""
    job["status"]["conditions"] = [{"type": "Failed", "status": "True", "lastTransitionTime": format_time(stage.now)}]
    stage.update(job)


def _template(container: str, command: str, gpus: int) -> Manifest:
    spec = {
        "name": container,
        "image": "example.com/trainer:1.0",
        "command": command.split(),
        "resources": {"limits": {"cpu": str(8 * gpus or 1), "nvidia.com/gpu": str(gpus)}},
        "volumeMounts": [{"name": "shm", "mountPath": "/dev/shm"}],
    }
    volumes = [{"name": "shm", "emptyDir": {"medium": "Memory"}}]
    return {"spec": {"restartPolicy": "OnFailure", "containers": [spec], "volumes": volumes}}


def _role(replicas: int, template: Manifest) -> Manifest:
    return {"replicas": replicas, "restartPolicy": "OnFailure", "template": template}


def _running(stage: Stage) -> Manifest:
    now = format_time(stage.now)
    return {"startTime": now, "conditions": [{"type": "Running", "status": "True", "lastTransitionTime": now}]}


def _kubeflow_labels(job: str, role: str, index: int) -> dict[str, str]:
    labels = {"job-name": job, "replica-type": role, "replica-index": str(index)}
    return {f"training.kubeflow.org/{key}": value for key, value in labels.items()}


def _job(
    stage: Stage, api_version: str, kind: str, namespace: str, name: str, spec: Manifest, status: Manifest
) -> Manifest:
    metadata = {"namespace": namespace, "name": name, "labels": {"team": namespace}}
    return stage.create({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec, "status": status})


def _pod(
    stage: Stage, job: Manifest, suffix: str, template: Manifest, labels: dict[str, str], env: Manifest | None = None
) -> Manifest:
    owner = job["metadata"]
    name = f"{owner['name']}-{suffix}"
    reference = {"apiVersion": job["apiVersion"], "kind": job["kind"], "name": owner["name"], "uid": owner["uid"]}
    metadata = {
        "namespace": owner["namespace"],
        "name": name,
        "labels": labels,
        "ownerReferences": [reference | {"controller": True}],
    }
    variables = [{"name": key, "value": str(value)} for key, value in (env or {}).items()]
    container = template["spec"]["containers"][0] | {"env": variables}
    spec = template["spec"] | {"containers": [container], "nodeName": f"gpu-{zlib.crc32(name.encode()) % _NODES:02}"}
    pod = stage.create({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})
    stage.start(pod)
    return pod
