"""Write objects straight into the API server's etcd. It serves them like any others, and set-up is far quicker."""

from base64 import b64encode
from collections.abc import Iterable
from itertools import islice

import msgspec
import requests

from monitor.model.objects import Manifest

_OPERATIONS_AT_ONCE = 64
_FOLDERS = {
    "Pod": "pods",
    "Node": "minions",
    "PyTorchJob": "kubeflow.org/pytorchjobs",
    "Incident": "jobwarden.io/incidents",
}


class Store:
    def __init__(self, etcd_url: str) -> None:
        self._url = f"{etcd_url}/v3/kv/txn"
        self._session = requests.Session()
        self._session.trust_env = False

    def close(self) -> None:
        self._session.close()

    def load(self, manifests: Iterable[Manifest]) -> None:
        """Only while nobody watches: these share resource versions, and a watch that resumes within one loses some."""
        self._commit(map(_put, manifests), _OPERATIONS_AT_ONCE)

    def put(self, manifests: Iterable[Manifest]) -> None:
        self._commit(map(_put, manifests))

    def delete(self, manifests: Iterable[Manifest]) -> None:
        self._commit({"requestDeleteRange": {"key": _key(each)}} for each in manifests)

    def _commit(self, operations: Iterable[Manifest], at_once: int = 1) -> None:
        remaining = iter(operations)
        while batch := list(islice(remaining, at_once)):
            self._session.post(self._url, msgspec.json.encode({"success": batch}), timeout=120).raise_for_status()


def _put(manifest: Manifest) -> Manifest:
    return {"requestPut": {"key": _key(manifest), "value": b64encode(msgspec.json.encode(manifest)).decode()}}


def _key(manifest: Manifest) -> str:
    metadata = manifest["metadata"]
    parts = ("/registry", _FOLDERS[manifest["kind"]], metadata.get("namespace"), metadata["name"])
    return b64encode("/".join(filter(None, parts)).encode()).decode()
