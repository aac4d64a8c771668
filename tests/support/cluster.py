"""A real etcd and kube-apiserver on loopback, with a stand-in kubelet. No controller or scheduler runs."""

import itertools
import secrets
import ssl
from contextlib import ExitStack, suppress

import trustme
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.client import Client, RequestFailedError, ref
from tests.support.crds import small_crds
from tests.support.kubelet import Kubelet
from tests.support.processes import Process, free_port
from tests.support.programs import program

USERS = tuple(f"user-{number}" for number in range(8))
"""They have no rights until a test grants some."""


class Cluster(Client):
    def __init__(self, folder, apiserver_flags=()):
        self._apiserver_flags = apiserver_flags
        self._etcd, self._apiserver = program("etcd"), program("kube-apiserver")
        self.folder, self.port, self.etcd_url = folder, free_port(), f"http://127.0.0.1:{free_port()}"
        self.tokens = {user: secrets.token_hex(16) for user in ("admin", *USERS)}
        self.ca = trustme.CA()
        self._created, self._nodes, self._numbers = [], set(), itertools.count()
        self._cleanup = ExitStack()
        self._write_credentials()
        super().__init__(
            f"https://127.0.0.1:{self.port}", folder / "ca.crt", folder / "admin.conf", self.tokens["admin"]
        )
        self.write_kubeconfig(self.kubeconfig, {"token": self.tokens["admin"]})

    def __enter__(self):
        with self._cleanup:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(self.folder / "server.pem")
            self.kubelet = Kubelet(tls)
            self._cleanup.callback(self.kubelet.stop)
            self._start_etcd()
            self.start_apiserver()
            self.install_crds(small_crds())
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self.apiserver.kill()
        self._cleanup.close()

    def _write_credentials(self):
        self.ca.cert_pem.write_to_path(self.folder / "ca.crt")
        self.ca.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        key = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
        )
        (self.folder / "tokens.key").write_bytes(key)
        rows = (
            f"{token},{user},{user},{'system:masters' if user == 'admin' else 'users'}\n"
            for user, token in self.tokens.items()
        )
        (self.folder / "tokens.csv").write_text("".join(rows))

    def _start_etcd(self):
        command = [
            self._etcd,
            f"--data-dir={self.folder / 'etcd'}",
            f"--listen-client-urls={self.etcd_url}",
            f"--advertise-client-urls={self.etcd_url}",
            f"--listen-peer-urls=http://127.0.0.1:{free_port()}",
            "--experimental-watch-progress-notify-interval=1s",
            "--quota-backend-bytes=8000000000",
            "--unsafe-no-fsync",
        ]
        self.etcd = self._cleanup.enter_context(Process(command, self.folder / "etcd.log"))

    def start_apiserver(self):
        """Also after `cluster.apiserver.kill()`: it comes back on the same port, with the same data."""
        command = [
            self._apiserver,
            f"--etcd-servers={self.etcd_url}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={self.port}",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=127.1.0.0/24",
            "--tls-cert-file=server.pem",
            "--tls-private-key-file=server.pem",
            "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC",
            "--allow-privileged",
            "--disable-admission-plugins=ServiceAccount,Priority",
            "--service-account-issuer=https://kubernetes.default.svc",
            "--service-account-key-file=tokens.key",
            "--service-account-signing-key-file=tokens.key",
            "--kubelet-preferred-address-types=InternalIP",
            *self._apiserver_flags,
        ]
        self.apiserver = self._cleanup.enter_context(Process(command, self.folder / "apiserver.log", cwd=self.folder))
        self.apiserver.wait_for(self._ready, "the API server", timeout=240, interval=0.25)

    def _ready(self):
        with suppress(RequestFailedError):
            return self.request("GET", "/readyz") and self.request("GET", "/api/v1/namespaces/default")

    def create(self, manifest):
        """The object is deleted when the test ends. A pod's node is made on demand."""
        if manifest["kind"] == "Pod" and (node := manifest["spec"].get("nodeName")) and node not in self._nodes:
            self.add_node(node)
        created = super().create(manifest)
        if created["kind"] != "Namespace":  # with no controller to finish the job, it would stay Terminating
            self._created.append(
                ref(
                    created["apiVersion"],
                    created["kind"],
                    created["metadata"]["name"],
                    created["metadata"].get("namespace"),
                )
            )
        return created

    def add_node(self, name, port=None):
        """A node whose kubelet is the stand-in, or whatever listens on that loopback port."""
        self._nodes.add(name)
        status = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": port or self.kubelet.port}},
        }
        return self.create({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": status})

    def new_namespace(self):
        return self.create(
            {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": f"test-{next(self._numbers)}"}}
        )["metadata"]["name"]

    def grant(self, user, rules, namespace=""):
        """Give one of USERS these RBAC rules, in a namespace or everywhere, and return a kubeconfig of theirs."""
        group, kind = "rbac.authorization.k8s.io", "Role" if namespace else "ClusterRole"
        name = f"grant-{next(self._numbers)}"
        self.create(ref(f"{group}/v1", kind, name, namespace) | {"rules": rules})
        binding = {
            "roleRef": {"apiGroup": group, "kind": kind, "name": name},
            "subjects": [{"kind": "User", "name": user}],
        }
        self.create(ref(f"{group}/v1", f"{kind}Binding", name, namespace) | binding)
        return self.write_kubeconfig(self.folder / f"{user}.conf", {"token": self.tokens[user]})

    def log(self, pod, container=None):
        """The stand-in kubelet's log of a pod's container, by default its first."""
        container = container or pod["spec"]["containers"][0]["name"]
        return self.kubelet.log(pod["metadata"]["namespace"], pod["metadata"]["name"], container)

    def reset(self):
        """Undo a test: bring the API server back, delete what the test created and restore the small CRDs."""
        if self.apiserver.popen.poll() is not None:
            self.start_apiserver()
        while self._created:
            self.delete(created := self._created.pop())
            # No operator is left to lift a finalizer, and the next test would see the object.
            self._unless_gone("PATCH", self.path(created), {"metadata": {"finalizers": None}})
        self._nodes.clear()
        self.kubelet.forget()
        self.install_crds(small_crds())
