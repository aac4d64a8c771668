"""A small synchronous Kubernetes client for arranging and inspecting tests. It shares no code with the product."""

import copy
import subprocess
from pathlib import Path

import requests
import yaml

from tests.support.processes import wait_for
from tests.support.programs import program

_SERVER_SET = (
    "uid",
    "resourceVersion",
    "creationTimestamp",
    "generation",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
)


class RequestFailedError(Exception):
    def __init__(self, response):
        super().__init__(f"{response.request.method} {response.url}: {response.status_code} {response.text[:1000]}")
        self.status = response.status_code


def ref(api_version, kind, name="", namespace=""):
    """Enough of an object to get, list, patch or delete it."""
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}}


def owned_by(owner):
    """The ownerReferences of an object that `owner` controls."""
    metadata = owner["metadata"]
    return [
        {
            "apiVersion": owner["apiVersion"],
            "kind": owner["kind"],
            "name": metadata["name"],
            "uid": metadata["uid"],
            "controller": True,
        }
    ]


class Client:
    def __init__(self, url, ca_file, kubeconfig, token=None, certificate=None):
        self.url, self.ca_file, self.kubeconfig = url, Path(ca_file), Path(kubeconfig)
        self._session = requests.Session()
        self._session.trust_env = False
        self._session.verify, self._session.cert = str(ca_file), certificate
        if token:
            self._session.headers["Authorization"] = f"Bearer {token}"
        self._resources = {}

    def request(self, method, path, body=None, **params):
        headers = {"Content-Type": "application/merge-patch+json"} if method == "PATCH" else {}
        response = self._session.request(method, self.url + path, json=body, params=params, headers=headers, timeout=60)
        if not response.ok:
            raise RequestFailedError(response)
        return response.json() if "json" in response.headers.get("Content-Type", "") else response.text

    def collection(self, obj):
        api_version, kind = obj["apiVersion"], obj["kind"]
        root = "/api/v1" if api_version == "v1" else f"/apis/{api_version}"
        if (api_version, kind) not in self._resources:
            served = self.request("GET", root)["resources"]
            self._resources |= {(api_version, each["kind"]): each for each in served if "/" not in each["name"]}
        resource, namespace = self._resources[api_version, kind], obj["metadata"].get("namespace")
        scope = f"/namespaces/{namespace}" if namespace and resource["namespaced"] else ""
        return f"{root}{scope}/{resource['name']}"

    def path(self, obj):
        return f"{self.collection(obj)}/{obj['metadata']['name']}"

    def create(self, manifest):
        """Create the object, then set its status if it has one."""
        manifest = copy.deepcopy(manifest)
        for key in _SERVER_SET:
            manifest["metadata"].pop(key, None)
        status = manifest.pop("status", None)
        created = self.request("POST", self.collection(manifest), manifest)
        return self.set_status(created, status) if status else created

    def get(self, obj):
        """The object as it is now, or None."""
        return self._unless_gone("GET", self.path(obj))

    def list(self, api_version, kind, namespace="", **params):
        items = self.request("GET", self.collection(ref(api_version, kind, namespace=namespace)), **params)["items"]
        return [{"apiVersion": api_version, "kind": kind, **item} for item in items]

    def patch(self, obj, patch):
        return self.request("PATCH", self.path(obj), patch)

    def set_status(self, obj, status):
        """Merge `status` into the object's."""
        return self.request("PATCH", f"{self.path(obj)}/status", {"status": status})

    def delete(self, obj, grace=0):
        self._unless_gone("DELETE", self.path(obj), {"gracePeriodSeconds": grace, "propagationPolicy": "Background"})

    def _unless_gone(self, *request):
        try:
            return self.request(*request)
        except RequestFailedError as error:
            if error.status != 404:
                raise
            return None

    def install_crds(self, crds):
        """Create the CRDs, first deleting any of the same name that differ, with their objects."""
        for crd in crds:
            existing = self.get(crd)
            if existing and existing["spec"]["versions"] != crd["spec"]["versions"]:
                self.remove_crd(crd)
                existing = None
            try:
                if not existing:
                    Client.create(self, {key: value for key, value in crd.items() if key != "status"})
            except RequestFailedError:
                if not self.get(crd):  # otherwise another test process has just made it
                    raise
        for crd in crds:
            for version in (version["name"] for version in crd["spec"]["versions"] if version["served"]):
                wait_for(lambda crd=crd, version=version: self._serves(crd, version), crd["metadata"]["name"])

    def remove_crd(self, crd):
        self.delete(crd)
        wait_for(lambda: self.get(crd) is None, "the CRD to go")

    def _serves(self, crd, version):
        root, plural = f"/apis/{crd['spec']['group']}/{version}", crd["spec"]["names"]["plural"]
        served = self._unless_gone("GET", root) or {"resources": []}
        return any(resource["name"] == plural for resource in served["resources"])

    def write_kubeconfig(self, path, user, server=None, namespace="default"):
        """A kubeconfig for this cluster with `user` as its credentials, such as {"token": ...}."""
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
            "clusters": [
                {"name": "test", "cluster": {"server": server or self.url, "certificate-authority": str(self.ca_file)}}
            ],
            "users": [{"name": "test", "user": user}],
        }
        Path(path).write_text(yaml.safe_dump(config))
        return Path(path)

    def kubectl(self, *words, stdin=None):
        command = [program("kubectl"), "--kubeconfig", self.kubeconfig, "--cache-dir", self.kubeconfig.parent / "cache"]
        return subprocess.run([*command, *words], input=stdin, capture_output=True, text=True, timeout=120)
