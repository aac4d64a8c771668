"""The lab's cluster, as tests see it from inside `lab exec`."""

import secrets
from contextlib import contextmanager

from tests.support.client import Client, ref
from tests.support.crds import small_crds
from tests.support.processes import wait_for
from tests.support.programs import leave_out

MPI_IMAGE = "localhost/mpi:lab"
BUSYBOX_IMAGE = "localhost/busybox:lab"


class Lab(Client):
    def __init__(self, folder):
        self.folder = folder
        kubeconfig = self.kubeconfig_in(folder)
        certificate = (str(kubeconfig.with_suffix(".crt")), str(kubeconfig.with_suffix(".key")))
        super().__init__("https://10.96.0.1:443", kubeconfig.with_name("ca.crt"), kubeconfig, certificate=certificate)
        self.install_crds(small_crds())

    @staticmethod
    def kubeconfig_in(folder):
        return folder / "state/lib/lab/admin.conf"

    @contextmanager
    def namespace(self, labels=None):
        name = f"test-{secrets.token_hex(3)}"
        created = self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}})
        try:
            wait_for(lambda: self.get(ref("v1", "ServiceAccount", "default", name)), "the default service account")
            yield name
        finally:
            self.delete(created)

    def pods(self, namespace, selector=""):
        return self.list("v1", "Pod", namespace, labelSelector=selector)

    def read_log(self, pod):
        return self.kubectl("logs", "-n", pod["metadata"]["namespace"], pod["metadata"]["name"]).stdout

    def torch(self):
        """The folder that a pod mounts at /opt/torch."""
        if not (self.folder / "torch/torch").is_dir():
            leave_out("needs PyTorch in the lab: run `make e2e`")
        return self.folder / "torch"


def pod_spec(command, name="main", image=MPI_IMAGE, gpus=0, memory=None, mounts=None, **fields):
    """A one-container pod that asks the small node for next to nothing. `mounts` maps a path to a host folder."""
    limits = {key: value for key, value in (("nvidia.com/gpu", gpus), ("memory", memory)) if value}
    mounts = list((mounts or {}).items())
    container = {
        "name": name,
        "image": image,
        "command": command,
        "env": [{"name": "PYTHONUNBUFFERED", "value": "1"}],
        "resources": {"requests": {"cpu": "1m", "memory": "16Mi"}, "limits": limits},
        "volumeMounts": [{"name": f"host-{number}", "mountPath": path} for number, (path, _) in enumerate(mounts)],
    }
    volumes = [{"name": f"host-{number}", "hostPath": {"path": str(host)}} for number, (_, host) in enumerate(mounts)]
    return {"containers": [container], "volumes": volumes, "terminationGracePeriodSeconds": 1, **fields}
