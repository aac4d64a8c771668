"""Training jobs in the lab. The operators cannot be installed there, so this creates what each of them would.

The names, labels and environment are those in tests/recordings-operators. A batch Job has its real controller.
"""

import copy
import time

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ed25519

from monitor.model.time import format_time
from tests.support.client import owned_by
from tests.support.lab import BUSYBOX_IMAGE, pod_spec

KUBEFLOW = "training.kubeflow.org/"
SSHD = ["/usr/sbin/sshd", "-De"]
STEPS_FOR_EVER = 'step=0; while :; do step=$((step + 1)); echo "step $step loss 0.$((9000 - step))"; sleep 1; done'
STEPS_THEN_HANG = 'for step in 1 2 3 4 5; do echo "step $step loss 0.$((9000 - step))"; sleep 1; done; sleep 9999'


def batch_job(lab, namespace, name, script, mounts=None, restart_policy="Never", annotations=None):
    spec = pod_spec(["sh", "-c", script], image=BUSYBOX_IMAGE, gpus=1, mounts=mounts, restartPolicy=restart_policy)
    metadata = {"name": name, "namespace": namespace, "annotations": annotations}
    job_spec = {"backoffLimit": 20, "template": {"spec": spec}}
    return lab.create({"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": job_spec})


class MPIJob:
    """As mpi-operator makes it: workers at once, and the launcher when `launch` is called."""

    def __init__(self, lab, namespace, name, command, worker=None, workers=2):
        self._lab, self.name = lab, name
        self._launcher = pod_spec(command, "mpi-launcher")
        worker = worker or pod_spec(SSHD, "mpi-worker")
        roles = {"Launcher": _role(self._launcher, 1, "OnFailure"), "Worker": _role(worker, workers, "Never")}
        spec = {"slotsPerWorker": 1, "mpiReplicaSpecs": roles}
        self.object = _running_job(lab, "kubeflow.org/v2beta1", "MPIJob", namespace, name, spec)
        self._labels = {f"{KUBEFLOW}job-name": name, f"{KUBEFLOW}operator-name": "mpi-operator"}
        self.hosts = [f"{name}-worker-{index}.{name}.{namespace}.svc" for index in range(workers)]
        hostfile = "".join(f"{host} slots=1\n" for host in self.hosts)
        _child(lab, self.object, "ConfigMap", f"{name}-config", data={"hostfile": hostfile})
        _child(lab, self.object, "Secret", f"{name}-ssh", stringData=_ssh_keys())
        _child(lab, self.object, "Service", name, spec={"clusterIP": "None", "selector": self._labels})
        for index in range(workers):
            labels = self._labels | {f"{KUBEFLOW}job-role": "worker", f"{KUBEFLOW}replica-index": str(index)}
            spec = self._wired(worker, f"{name}-worker-{index}", "Never", {"K_MPI_JOB_ROLE": "worker"})
            _child(lab, self.object, "Pod", f"{name}-worker-{index}", labels, spec=spec)

    def workers_published(self):
        """Whether DNS will find every worker. Asking DNS itself too early would cache the miss."""
        namespace, selector = self.object["metadata"]["namespace"], f"kubernetes.io/service-name={self.name}"
        slices = self._lab.list("discovery.k8s.io/v1", "EndpointSlice", namespace, labelSelector=selector)
        endpoints = [endpoint for each in slices for endpoint in each["endpoints"] or ()]
        return sum(endpoint["conditions"]["ready"] for endpoint in endpoints) >= len(self.hosts)

    def launch(self):
        env = {
            "K_MPI_JOB_ROLE": "launcher",
            "OMPI_MCA_orte_keep_fqdn_hostnames": "true",
            "OMPI_MCA_orte_default_hostfile": "/etc/mpi/hostfile",
            "OMPI_MCA_plm_rsh_args": "-o ConnectionAttempts=10",
            "OMPI_MCA_orte_set_default_slots": "1",
        }
        template = {
            "metadata": {"labels": self._labels | {f"{KUBEFLOW}job-role": "launcher"}},
            "spec": self._wired(self._launcher, f"{self.name}-launcher", "OnFailure", env),
        }
        _child(
            self._lab, self.object, "Job", f"{self.name}-launcher", apiVersion="batch/v1", spec={"template": template}
        )

    def launcher_restarts(self):
        pods = self._lab.pods(self.object["metadata"]["namespace"], f"job-name={self.name}-launcher")
        return sum(status["restartCount"] for pod in pods for status in pod["status"].get("containerStatuses", ()))

    def _wired(self, template, hostname, restart_policy, env):
        spec = _with_env(template, env) | {
            "hostname": hostname,
            "subdomain": self.name,
            "restartPolicy": restart_policy,
        }
        spec["volumes"] += [
            {"name": "ssh-auth", "secret": {"secretName": f"{self.name}-ssh", "defaultMode": 0o600}},
            {"name": "mpi-job-config", "configMap": {"name": f"{self.name}-config"}},
        ]
        spec["containers"][0]["volumeMounts"] += [
            {"name": "ssh-auth", "mountPath": "/root/.ssh"},
            {"name": "mpi-job-config", "mountPath": "/etc/mpi"},
        ]
        return spec


def pytorch_job(lab, namespace, name, master, worker, restart_policy, processes=1):
    """As training-operator makes it, without the init container that waits for the master."""
    roles = {"Master": _role(master, 1, restart_policy), "Worker": _role(worker, 1, restart_policy)}
    spec = {"nprocPerNode": str(processes), "pytorchReplicaSpecs": roles}
    job = _running_job(lab, "kubeflow.org/v1", "PyTorchJob", namespace, name, spec)
    meeting = {"MASTER_ADDR": f"{name}-master-0", "MASTER_PORT": "23456"}
    shared_env = meeting | {f"PET_{key}": value for key, value in meeting.items()}
    shared_env |= {"WORLD_SIZE": str(2 * processes), "PET_NNODES": "2", "PET_NPROC_PER_NODE": str(processes)}
    for rank, (role, template) in enumerate((("master", master), ("worker", worker))):
        labels = {
            f"{KUBEFLOW}job-name": name,
            f"{KUBEFLOW}operator-name": "pytorchjob-controller",
            f"{KUBEFLOW}replica-type": role,
            f"{KUBEFLOW}replica-index": "0",
        } | ({f"{KUBEFLOW}job-role": "master"} if role == "master" else {})
        # Publishing the address early stands in for the init container.
        service = {"clusterIP": "None", "selector": labels, "publishNotReadyAddresses": True}
        _child(lab, job, "Service", f"{name}-{role}-0", spec=service)
        spec = _with_env(template, shared_env | {"RANK": str(rank), "PET_NODE_RANK": str(rank)})
        _child(lab, job, "Pod", f"{name}-{role}-0", labels, spec=spec | {"restartPolicy": restart_policy})
    return job


def mark_failed(lab, job):
    """As training-operator does once a pod that is never restarted has failed."""
    now = format_time(time.time())
    failed = {"type": "Failed", "status": "True", "reason": f"{job['kind']}Failed", "lastTransitionTime": now}
    lab.set_status(job, {"conditions": [failed], "completionTime": now})


def _role(spec, replicas, restart_policy):
    return {"replicas": replicas, "restartPolicy": restart_policy, "template": {"spec": spec}}


def _running_job(lab, api_version, kind, namespace, name, spec):
    now = format_time(time.time())
    conditions = [
        {"type": state, "status": "True", "reason": f"{kind}{state}", "lastTransitionTime": now}
        for state in ("Created", "Running")
    ]
    metadata, status = {"name": name, "namespace": namespace}, {"startTime": now, "conditions": conditions}
    return lab.create({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec, "status": status})


def _child(lab, owner, kind, name, labels=None, **fields):
    metadata = {
        "name": name,
        "namespace": owner["metadata"]["namespace"],
        "labels": labels,
        "ownerReferences": owned_by(owner),
    }
    return lab.create({"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields})


def _with_env(template, env):
    spec = copy.deepcopy(template)
    spec["containers"][0]["env"] += [{"name": name, "value": value} for name, value in env.items()]
    return spec


def _ssh_keys():
    key = ed25519.Ed25519PrivateKey.generate()
    private = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    return {"id_ed25519": private.decode(), "authorized_keys": public.decode()}
