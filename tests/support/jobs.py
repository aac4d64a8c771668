"""Running jobs on the test API server, and the replay of a snapshot there."""

import io
import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import yaml

from tests.support.client import owned_by
from tests.support.crds import small_crd

_SERVER_TIMES = ("creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds")


def rfc3339(at):
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def running(since, restarts=0, **more):
    return {"state": {"running": {"startedAt": rfc3339(since)}}, "ready": True, "restartCount": restarts, **more}


def terminated(code, started, finished):
    ended = {"exitCode": code, "startedAt": rfc3339(started), "finishedAt": rfc3339(finished)}
    return {"terminated": ended | {"reason": "Error" if code else "Completed"}}


@contextmanager
def repeating(work, every=0.1):
    """Do it again and again on another thread."""
    stop = threading.Event()

    def repeat():
        while not stop.wait(every):
            work()

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


class TorchJob:
    """A PyTorchJob whose master and workers have been running since `started`. Pod 0 is the master."""

    def __init__(self, cluster, namespace, name, *, workers=1, started=None, node="node-0", annotations=None):
        self.cluster, self.name = cluster, name
        self.started = time.time() if started is None else started
        container = {
            "name": "pytorch",
            "image": "trainer",
            "command": ["python", "train.py"],
            "resources": {"limits": {"nvidia.com/gpu": "1"}},
        }
        self._spec = {"restartPolicy": "OnFailure", "containers": [container]}
        sizes = {"Master": 1, "Worker": workers}
        roles = {
            role: {"replicas": size, "restartPolicy": "OnFailure", "template": {"spec": self._spec}}
            for role, size in sizes.items()
            if size
        }
        condition = {"type": "Running", "status": "True", "lastTransitionTime": rfc3339(self.started)}
        self.object = cluster.create(
            {
                "apiVersion": "kubeflow.org/v1",
                "kind": "PyTorchJob",
                "metadata": {"name": name, "namespace": namespace, "annotations": annotations or {}},
                "spec": {"pytorchReplicaSpecs": roles},
                "status": {"startTime": rfc3339(self.started), "conditions": [condition]},
            }
        )
        self.pods = [
            self._create_pod(role.lower(), index, node) for role, size in sizes.items() for index in range(size)
        ]
        self.logs = [cluster.log(pod) for pod in self.pods]
        self.log = self.logs[0]
        self.step = 0
        self._runs = [(0, self.started)] * len(self.pods)

    def _create_pod(self, role, index, node):
        labels = {"job-name": self.name, "replica-type": role, "replica-index": str(index)}
        metadata = {
            "name": f"{self.name}-{role}-{index}",
            "namespace": self.object["metadata"]["namespace"],
            "labels": {f"training.kubeflow.org/{key}": value for key, value in labels.items()},
            "ownerReferences": owned_by(self.object),
        }
        scheduled = {"type": "PodScheduled", "status": "True", "lastTransitionTime": rfc3339(self.started)}
        status = {
            "phase": "Running",
            "conditions": [scheduled],
            "containerStatuses": [_container(running(self.started))],
        }
        return self.cluster.create(
            {
                "apiVersion": "v1",
                "kind": "Pod",
                "metadata": metadata,
                "spec": self._spec | {"nodeName": node},
                "status": status,
            }
        )

    def train(self, steps=1, *, until=None, every=0.1):
        """Log so many steps on the master, the last of them at `until`."""
        until = self.log.clock() if until is None else until
        for left in reversed(range(steps)):
            self.step += 1
            self.log.write(f"step {self.step} loss {1 / self.step:.4f}", at=until - left * every)
        return self

    def set_clock(self, clock):
        """That of its node."""
        for log in self.logs:
            log.clock = clock
        return self

    def crash(self, index=0, code=1):
        """The container exits, and is in back-off."""
        restarts, started = self._runs[index]
        self.logs[index].end()
        self._last_state = terminated(code, started, time.time())
        waiting = {"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "ready": False, "restartCount": restarts}
        self._set(index, waiting | {"lastState": self._last_state})

    def start_again(self, index=0):
        self.logs[index].restart()
        restarts, since = self._runs[index] = self._runs[index][0] + 1, time.time()
        self._set(index, running(since, restarts, lastState=self._last_state))

    def events(self):
        """Those about the job, oldest first."""
        metadata = self.object["metadata"]
        found = self.cluster.list(
            "v1", "Event", metadata["namespace"], fieldSelector=f"involvedObject.uid={metadata['uid']}"
        )
        return sorted(found, key=lambda event: int(event["metadata"]["resourceVersion"]))

    def _set(self, index, status):
        self.cluster.set_status(self.pods[index], {"containerStatuses": [_container(status)]})


def _container(status):
    return {"name": "pytorch", "image": "trainer", "imageID": "", **status}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    pass


_Loader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


def snapshot_objects(directory):
    documents = yaml.load_all(Path(directory, "objects.yaml").read_bytes(), _Loader)
    return [item for document in documents if document for item in document.get("items", [document])]


def replay(cluster, directory, namespace):
    """Create a snapshot's objects in `namespace` and give the kubelet its logs.

    The server stamps creation and deletion itself. The result holds the original times by new UID, for `FaultProxy.metadata`.
    """
    objects, uids, times = snapshot_objects(directory), {}, {}
    custom = {(each["apiVersion"], each["kind"]) for each in objects if "." in each["apiVersion"]}
    cluster.install_crds([small_crd(version.split("/")[0], kind, version.split("/")[1]) for version, kind in custom])
    known = {each["metadata"].get("uid") for each in objects}
    while objects:
        ready = [
            each
            for each in objects
            if all(ref.get("uid") in uids or ref.get("uid") not in known for ref in _references(each))
        ]
        objects = [each for each in objects if each not in ready]
        for manifest in ready:
            uid = uids[manifest["metadata"].get("uid")] = _replay_object(
                cluster, manifest, Path(directory), namespace, uids
            )
            times[uid] = {key: manifest["metadata"].get(key) for key in _SERVER_TIMES}
    return times


def _references(manifest):
    about = [manifest["involvedObject"]] if "involvedObject" in manifest else []
    return [*manifest["metadata"].get("ownerReferences", ()), *about]


def _replay_object(cluster, manifest, directory, namespace, uids):
    metadata = manifest["metadata"]
    logs = directory / "logs" / metadata.get("namespace", "") / metadata["name"]
    metadata["namespace"] = namespace
    for reference in _references(manifest):
        reference["uid"] = uids.get(reference.get("uid"), reference.get("uid"))
    if manifest["kind"] == "Event":
        manifest["involvedObject"]["namespace"] = namespace
    if manifest["kind"] == "Pod":
        manifest.get("status", {}).pop("qosClass", None)
    if manifest["kind"] == "Job" and manifest["apiVersion"] == "batch/v1":
        _add_interim_conditions(manifest.get("status", {}).get("conditions", []))
        manifest["spec"] |= {"manualSelector": True, "selector": {"matchLabels": {"replayed": "yes"}}}
        manifest["spec"]["template"].setdefault("metadata", {}).setdefault("labels", {})["replayed"] = "yes"
    created = cluster.create(manifest)
    if manifest["kind"] == "Pod":
        for container in (*manifest["spec"].get("initContainers", ()), *manifest["spec"]["containers"]):
            _replay_log(cluster.log(created, container["name"]), logs, container["name"])
    return created["metadata"]["uid"]


def _add_interim_conditions(conditions):
    """Newer servers refuse a Job's final condition without the one that leads to it."""
    for final, interim in (("Failed", "FailureTarget"), ("Complete", "SuccessCriteriaMet")):
        if all(each["type"] != interim for each in conditions):
            conditions[:0] = [each | {"type": interim} for each in conditions if each["type"] == final]


def _replay_log(log, folder, container):
    for file in (folder / f"{container}.previous.log", folder / f"{container}.log"):
        at = 0
        for line in io.BytesIO(file.read_bytes()) if file.exists() else ():
            at = datetime.fromisoformat(line.split()[0].decode()).timestamp() if line[:2] == b"20" else at
            log.write_raw(line, at)
        if file.exists() and file.name.endswith(".previous.log"):
            log.restart()
