"""A PyTorchJob and its pods as a real cluster stores them: defaulted, injected into, and with managedFields."""

import uuid
from datetime import UTC, datetime
from typing import Any

from monitor.model.objects import Manifest

CONTAINER = "pytorch"
GPUS_PER_POD = 8
_IMAGE = "registry.example.com/research/trainer"
_ENVIRONMENT = {
    "NCCL_DEBUG": "WARN",
    "NCCL_SOCKET_IFNAME": "eth0",
    "NCCL_IB_HCA": "mlx5",
    "OMP_NUM_THREADS": "12",
    "HF_HOME": "/data/cache/huggingface",
    "WANDB_PROJECT": "language-models",
}
_CONDITIONS = ("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled")
_MERGE_KEYS = ("uid", "type", "mountPath", "containerPort", "ip", "name")
_UNOWNED = ("name", "namespace", "uid", "creationTimestamp")


def timestamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def pytorch_job(namespace: str, name: str, pods: int, started: float) -> Manifest:
    template = {"spec": {"containers": [_container(name)], "volumes": _volumes()}}
    sizes = {"Master": 1, "Worker": pods - 1}
    roles = {
        role: {"replicas": size, "restartPolicy": "OnFailure", "template": template} for role, size in sizes.items()
    }
    when = {"lastTransitionTime": timestamp(started), "lastUpdateTime": timestamp(started)}
    conditions = [
        {"type": kind, "status": "True", "reason": f"PyTorchJob{kind}", "message": f"PyTorchJob {name} is {kind}."}
        | when
        for kind in ("Created", "Running")
    ]
    job = {
        "apiVersion": "kubeflow.org/v1",
        "kind": "PyTorchJob",
        "metadata": _metadata(namespace, name, started) | {"labels": {"team": namespace}},
        "spec": {"nprocPerNode": str(GPUS_PER_POD), "runPolicy": {"suspend": False}, "pytorchReplicaSpecs": roles},
        "status": {
            "startTime": timestamp(started),
            "conditions": conditions,
            "replicaStatuses": {role: {"active": size} for role, size in sizes.items()},
        },
    }
    return _managed(job, "kubectl-create", "training-operator")


def running_pod(job: Manifest, rank: int, node: str, started: float) -> Manifest:
    """Rank 0 is the master. Each pod has its own name, address, token volume and rank, as real ones do."""
    owner, (role, index) = job["metadata"], ("worker", rank - 1) if rank else ("master", 0)
    metadata = _metadata(owner["namespace"], f"{owner['name']}-{role}-{index}", started)
    labels = {"job-name": owner["name"], "operator-name": "pytorchjob-controller", "replica-type": role}
    metadata["labels"] = {f"training.kubeflow.org/{key}": value for key, value in labels.items()}
    metadata["labels"]["training.kubeflow.org/replica-index"] = str(index)
    reference = {"apiVersion": job["apiVersion"], "kind": job["kind"], "name": owner["name"], "uid": owner["uid"]}
    metadata["ownerReferences"] = [reference | {"controller": True, "blockOwnerDeletion": True}]
    spec = _pod_spec(job, rank, node, f"kube-api-access-{metadata['uid'][:5]}")
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": _status(started)}
    return _managed(pod, "training-operator", "kubelet")


def on_its_way_up(pod: Manifest) -> list[Manifest]:
    """A running pod as it was created, placed, set up and started."""
    at, (container,) = pod["status"]["startTime"], pod["status"]["containerStatuses"]
    pending = {"phase": "Pending", "qosClass": "Guaranteed"}
    placed = pending | {"conditions": [{"type": "PodScheduled", "status": "True", "lastTransitionTime": at}]}
    waiting = container | {"state": {"waiting": {"reason": "ContainerCreating"}}, "ready": False, "started": False}
    conditions = [
        each | {"status": "False"} if "Ready" in each["type"] else each for each in pod["status"]["conditions"]
    ]
    set_up = pod["status"] | pending | {"conditions": conditions, "containerStatuses": [waiting]}
    created = pod | {"spec": pod["spec"] | {"nodeName": ""}, "status": pending}
    return [created, pod | {"status": placed}, pod | {"status": set_up}, pod]


def node(name: str, kubelet_port: int) -> Manifest:
    status = {
        "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": kubelet_port}},
    }
    return {"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "uid": str(uuid.uuid4())}, "status": status}


def _metadata(namespace: str, name: str, created: float) -> Manifest:
    return {"name": name, "namespace": namespace, "uid": str(uuid.uuid4()), "creationTimestamp": timestamp(created)}


def _container(job_name: str) -> Manifest:
    amounts = {"cpu": "96", "memory": "900Gi", "nvidia.com/gpu": str(GPUS_PER_POD)}
    return {
        "name": CONTAINER,
        "image": f"{_IMAGE}:2.6.0-cuda12.4",
        "command": ["torchrun", "train.py", "--config=configs/base.yaml", f"--output-dir=/data/runs/{job_name}"],
        "env": _variables(_ENVIRONMENT),
        "ports": [{"name": "pytorchjob-port", "containerPort": 23456, "protocol": "TCP"}],
        "resources": {"limits": amounts, "requests": amounts},
        "volumeMounts": [{"name": "data", "mountPath": "/data"}, {"name": "shm", "mountPath": "/dev/shm"}],
    }


def _volumes() -> list[Manifest]:
    data = {"name": "data", "persistentVolumeClaim": {"claimName": "datasets"}}
    return [data, {"name": "shm", "emptyDir": {"medium": "Memory"}}]


def _variables(values: dict[str, Any]) -> list[Manifest]:
    return [{"name": name, "value": str(value)} for name, value in values.items()]


def _pod_spec(job: Manifest, rank: int, node_name: str, token_volume: str) -> Manifest:
    name = job["metadata"]["name"]
    pods = sum(role["replicas"] for role in job["spec"]["pytorchReplicaSpecs"].values())
    master = {"MASTER_ADDR": f"{name}-master-0", "MASTER_PORT": 23456}
    torchrun = master | {"NPROC_PER_NODE": GPUS_PER_POD, "NODE_RANK": rank, "NNODES": pods}
    injected = {"PYTHONUNBUFFERED": 1, "WORLD_SIZE": pods * GPUS_PER_POD, "RANK": rank} | master
    container = _container(name)
    container["env"] += _variables(injected | {f"PET_{key}": value for key, value in torchrun.items()})
    container["volumeMounts"].append(
        {"name": token_volume, "readOnly": True, "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount"}
    )
    sources = [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
    ]
    return {
        "containers": [container],
        "volumes": [*_volumes(), {"name": token_volume, "projected": {"sources": sources}}],
        "restartPolicy": "OnFailure",
        "serviceAccountName": "default",
        "nodeName": node_name,
        "tolerations": [
            {
                "key": f"node.kubernetes.io/{taint}",
                "operator": "Exists",
                "effect": "NoExecute",
                "tolerationSeconds": 300,
            }
            for taint in ("not-ready", "unreachable")
        ],
    }


def _status(started: float) -> Manifest:
    unique, at = uuid.uuid4(), timestamp(started)
    address = "10.{}.{}.{}".format(*unique.bytes[:3])
    container = {
        "name": CONTAINER,
        "state": {"running": {"startedAt": at}},
        "ready": True,
        "started": True,
        "restartCount": 0,
        "image": f"{_IMAGE}:2.6.0-cuda12.4",
        "imageID": f"{_IMAGE}@sha256:{'4f' * 32}",
        "containerID": f"containerd://{unique.hex * 2}",
    }
    return {
        "phase": "Running",
        "conditions": [{"type": kind, "status": "True", "lastTransitionTime": at} for kind in _CONDITIONS],
        "hostIP": "192.0.2.1",
        "podIP": address,
        "podIPs": [{"ip": address}],
        "startTime": at,
        "containerStatuses": [container],
        "qosClass": "Guaranteed",
    }


def _managed(manifest: Manifest, creator: str, status_writer: str) -> Manifest:
    metadata = manifest["metadata"]
    written = {"metadata": {key: value for key, value in metadata.items() if key not in _UNOWNED}}
    entry = {"operation": "Update", "apiVersion": manifest["apiVersion"], "fieldsType": "FieldsV1"}
    entry["time"] = metadata["creationTimestamp"]
    metadata["managedFields"] = [
        entry | {"manager": creator, "fieldsV1": _fields(written | {"spec": manifest["spec"]})},
        entry
        | {"manager": status_writer, "subresource": "status", "fieldsV1": _fields({"status": manifest["status"]})},
    ]
    return manifest


def _fields(value: Any) -> Manifest:
    if isinstance(value, dict):
        return {f"f:{key}": _fields(item) for key, item in value.items()}
    if not (isinstance(value, list) and isinstance(value[0], dict)) or "restartCount" in value[0]:
        return {}
    key = next((key for key in _MERGE_KEYS if key in value[0]), None)
    return {f'k:{{"{key}":"{item[key]}"}}': {".": {}} | _fields(item) for item in value} if key else {}
