"""The real scheduler over stand-in nodes, and stand-in operators whose pods it places."""

import copy
import time
from base64 import b64encode

from tests.support.client import ref
from tests.support.helm import of_kind, render
from tests.support.jobs import running
from tests.support.operators import template
from tests.support.processes import Process
from tests.support.programs import program

BAD = "gpu-bad"
ECC_ERROR = "RuntimeError: CUDA error: uncorrectable ECC error encountered"
AFFINITY = {
    "nodeAffinity": {
        "requiredDuringSchedulingIgnoredDuringExecution": {
            "nodeSelectorTerms": [
                {"matchExpressions": [{"key": "pool", "operator": "In", "values": [pool]}]} for pool in ("a100", "h100")
            ]
        },
        "preferredDuringSchedulingIgnoredDuringExecution": [
            {"weight": 100, "preference": {"matchExpressions": [{"key": "favourite", "operator": "Exists"}]}}
        ],
    }
}
"""Left to itself, the scheduler sends such a pod back to the bad node."""


def scheduler(cluster):
    flags = [f"--kubeconfig={cluster.kubeconfig}", "--leader-elect=false", "--secure-port=0"]
    return Process([program("kube-scheduler"), *flags], cluster.folder / "scheduler.log")


def gpu_node(cluster, name, gpus=32, pool="a100"):
    node = cluster.add_node(name)
    room = {"cpu": "64", "memory": "512Gi", "pods": "110", "nvidia.com/gpu": str(gpus)}
    cluster.set_status(
        node, {"capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]}
    )
    labels = {"pool": pool} | ({"favourite": "yes"} if name == BAD else {})
    return cluster.patch(node, {"metadata": {"labels": labels}, "spec": {"taints": None}})


def register_webhook(cluster, namespace, port, authority):
    """The chart's own configuration, but for the address."""
    values = {"enforce": True, "config": {"policy": {"enforceNamespaces": [namespace]}}}
    (configuration,) = of_kind(render(values), "MutatingWebhookConfiguration")
    for hook in configuration["webhooks"]:
        url = f"https://127.0.0.1:{port}{hook['clientConfig']['service']['path']}"
        hook["clientConfig"] = {"url": url, "caBundle": b64encode(authority.cert_pem.bytes()).decode()}
    cluster.create(configuration)


def scheduled(kind, first_node=BAD, last_words=ECC_ERROR):
    """A stand-in whose first pods stopped on that node an hour ago. Later ones wait for the scheduler, then step."""

    class Scheduled(kind):
        def start_pods(self):
            self.starts += 1
            for suffix, labels, owner in self.pod_plans():
                pod = self.named("v1", "Pod", f"-{suffix}", owner) | template(self.container)
                pod["metadata"]["labels"], pod["spec"]["affinity"] = labels, copy.deepcopy(AFFINITY)
                if self.starts == 1:
                    pod["spec"]["nodeName"] = first_node
                self.pods.append(self.cluster.create(pod))

        def reconcile(self):
            super().reconcile()
            self.pods = [self.run(self.cluster.get(pod) or pod) for pod in self.pods]

        def run(self, pod):
            if not pod["spec"].get("nodeName") or pod["status"]["phase"] != "Pending":
                return pod
            hangs = self.starts <= self.hangs
            at, log = time.time() - (3600 if hangs else 0), self.cluster.log(pod)
            log.restart()
            for step in (1, 2, 3):
                log.write(f"step {step} loss 0.5", at=at - 3 + step)
            if hangs and last_words:
                log.write(last_words, at=at + 1)
            status = {"name": self.container, "image": "trainer", "imageID": "", **running(at - 10)}
            return self.cluster.set_status(pod, {"phase": "Running", "containerStatuses": [status]})

        @property
        def nodes(self):
            return {pod["spec"].get("nodeName") for pod in self.pods}

    return Scheduled


def occupy(cluster, namespace, node, gpus):
    """A pod that belongs to no job."""
    container = {"name": "main", "image": "server", "resources": {"limits": {"nvidia.com/gpu": str(gpus)}}}
    spec = {"nodeName": node, "containers": [container]}
    return cluster.create(ref("v1", "Pod", f"server-{node}", namespace) | {"spec": spec})
