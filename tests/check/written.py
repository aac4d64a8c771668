"""Manifests as their authors would write them, before any cluster has seen them."""

import shlex


def template(command="", gpus=0, cpu=None, name="main", env=None, resource="nvidia.com/gpu", shm=True, **spec):
    """A command with a newline in it is a script."""
    words = ["sh", "-c", command] if "\n" in command else shlex.split(command)
    limits = {key: value for key, value in ((resource, gpus), ("cpu", cpu)) if value}
    container = {
        "name": name,
        "image": "train:1",
        "command": words,
        "env": [{"name": key, "value": value} for key, value in (env or {}).items()],
        "resources": {"limits": limits},
        "volumeMounts": [{"name": "shm", "mountPath": "/dev/shm"}] if shm else [],
    }
    return {"spec": {"containers": [container], "volumes": [{"name": "shm", "emptyDir": {"medium": "Memory"}}], **spec}}


def manifest(api_version, kind, spec):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "j"}, "spec": spec}


def mpi_job(command, workers=2, slots=1, worker=None, launcher=None, **spec):
    roles = {
        "Launcher": {"replicas": 1, "template": launcher or template(command)},
        "Worker": {"replicas": workers, "template": worker or template(gpus=slots)},
    }
    spec = {"slotsPerWorker": slots, "launcherCreationPolicy": "WaitForWorkersReady", "mpiReplicaSpecs": roles, **spec}
    return manifest("kubeflow.org/v2beta1", "MPIJob", spec)


def pytorch_job(command, workers=1, master=None, gpus=1, pod=None, **spec):
    def role(replicas, line):
        return {"replicas": replicas, "template": template(line, gpus, name="pytorch", **(pod or {}))}

    roles = {"Master": role(1, master or command), "Worker": role(workers, command)}
    return manifest("kubeflow.org/v1", "PyTorchJob", {"pytorchReplicaSpecs": roles, **spec})


def volcano_job(script, workers=2, worker=None, master=None, **spec):
    tasks = [
        {"name": "master", "replicas": 1, "template": template(f"{script}\n"), **(master or {})},
        {"name": "worker", "replicas": workers, "template": worker or template("/usr/sbin/sshd -D", gpus=1)},
    ]
    spec = {"schedulerName": "volcano", "plugins": {"ssh": [], "svc": []}, "tasks": tasks, **spec}
    return manifest("batch.volcano.sh/v1alpha1", "Job", spec)


def indexed(command, pods, gpus=1, **pod):
    pods_template = template(command, gpus, **{"restartPolicy": "Never", "subdomain": "j", **pod})
    return {"completionMode": "Indexed", "completions": pods, "parallelism": pods, "template": pods_template}


def batch_job(command, pods=2, **pod):
    return manifest("batch/v1", "Job", indexed(command, pods, **pod))


def job_set(replicas=1, **jobs):
    replicated = [{"name": name, "replicas": replicas, "template": {"spec": spec}} for name, spec in jobs.items()]
    return manifest("jobset.x-k8s.io/v1alpha2", "JobSet", {"replicatedJobs": replicated})


def train_job(**trainer):
    return manifest("trainer.kubeflow.org/v1alpha1", "TrainJob", {"runtimeRef": {"name": "torch"}, "trainer": trainer})


def torch_runtime():
    labels = {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}
    node = {"name": "node", "template": {"metadata": {"labels": labels}, "spec": {"template": template(name="node")}}}
    spec = {"mlPolicy": {"numNodes": 1, "torch": {}}, "template": {"spec": {"replicatedJobs": [node]}}}
    return manifest("trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", spec) | {"metadata": {"name": "torch"}}
