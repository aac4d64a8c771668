"""Where things are in a snapshot directory."""

from pathlib import PurePosixPath

from monitor.model.errors import UsageError

VERSION = 1
INDEX = "snapshot.yaml"
OBJECTS = "objects.yaml"
LOGS = "logs"
PROBES = "probes"
PROBE_SUFFIX = ".jsonl"
HISTORY = "history/jobs.json"
CONFIG = "history/config.yaml"
LOG_SUFFIX = ".log"
PREVIOUS_SUFFIX = ".previous.log"


def log_path(namespace: str, pod: str, container: str, previous: bool) -> PurePosixPath:
    _require_file_names(namespace, pod, container)
    return PurePosixPath(LOGS, namespace, pod, container + (PREVIOUS_SUFFIX if previous else LOG_SUFFIX))


def probe_path(namespace: str, pod: str) -> PurePosixPath:
    _require_file_names(namespace, pod)
    return PurePosixPath(PROBES, namespace, pod + PROBE_SUFFIX)


def _require_file_names(*names: str) -> None:
    for name in names:
        if name in ("", ".", "..") or any(char in name for char in "/\\\0"):
            raise UsageError(f"cannot save a log under the name {name!r}")


def require_known_version(version: object, name: str) -> None:
    if not isinstance(version, int) or isinstance(version, bool) or version < 1:
        raise UsageError(f"{name}: version must be a whole number from 1 up, not {version!r}")
    if version > VERSION:
        raise UsageError(f"{name}: format version {version} is newer than this jobwarden reads ({VERSION}); upgrade it")
