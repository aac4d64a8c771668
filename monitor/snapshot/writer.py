"""A capture to a snapshot directory, which appears whole or not at all."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from monitor.logs import mask as mask_text
from monitor.logs import mask_bytes, mask_manifest
from monitor.model.capture import Capture, CapturedLog
from monitor.model.errors import UsageError
from monitor.probe.format import encode_probe
from monitor.snapshot import layout
from monitor.snapshot.history import encode_jobs

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def write_snapshot(capture: Capture, directory: str | Path, mask: bool = True) -> None:
    """Only its owner can read the result. The directory must be new or empty."""
    target = Path(directory)
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise UsageError(f"{target} already exists and is not an empty directory; choose a new one")
        target.parent.mkdir(parents=True, exist_ok=True)
        # An existing directory may be a mount point or the working directory, so it is filled and not replaced.
        draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=target if target.exists() else target.parent))
        try:
            _fill(draft, capture, mask)
            _publish(draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise UsageError(f"cannot write a snapshot to {target}: {(error.strerror or str(error)).lower()}") from None


def _publish(draft: Path, target: Path) -> None:
    if not target.exists():
        draft.rename(target)
        return
    for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == layout.OBJECTS):
        entry.chmod(0o700 if entry.is_dir() else 0o600)
        entry.rename(target / entry.name)


def _fill(root: Path, capture: Capture, mask: bool) -> None:
    items = [mask_manifest(item) if mask else item for item in capture.objects]
    _write_yaml(root / layout.OBJECTS, {"apiVersion": "v1", "items": items, "kind": "List"})
    for log in capture.logs:
        if not log.error:
            _write_log(root / _path_of(log), log, mask)
    for (namespace, pod), probe in capture.probes.items():
        _with_parent(root / layout.probe_path(namespace, pod)).write_bytes(encode_probe(probe))
    if capture.histories or capture.signals:
        _with_parent(root / layout.HISTORY).write_bytes(encode_jobs(capture.histories, capture.signals, mask))
    if capture.config_text is not None:
        text = mask_text(capture.config_text) if mask else capture.config_text
        _with_parent(root / layout.CONFIG).write_text(text, encoding="utf-8")
    _write_yaml(root / layout.INDEX, _index(capture, mask))


def _index(capture: Capture, mask: bool) -> dict[str, Any]:
    optional = {
        "capturedAt": None if capture.at is None else _precise_time(capture.at),
        "partialLogs": [_path_of(log) for log in capture.logs if not log.from_start and not log.error],
        "unreadLogs": {_path_of(log): log.error for log in capture.logs if log.error},
        "unchecked": list(capture.unchecked),
    }
    always = {"version": layout.VERSION, "masked": mask, "clockOffsets": dict(capture.clock_offsets)}
    return always | {key: value for key, value in optional.items() if value}


def _precise_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")


def _path_of(log: CapturedLog) -> str:
    return str(layout.log_path(log.namespace, log.pod, log.container, log.previous))


def _write_log(path: Path, log: CapturedLog, mask: bool) -> None:
    with _with_parent(path).open("wb") as file:
        file.writelines(mask_bytes(log.chunks()) if mask else log.chunks())


def _write_yaml(path: Path, value: object) -> None:
    with path.open("w", encoding="utf-8") as file:
        yaml.dump(value, file, Dumper=_DUMPER, sort_keys=False)


def _with_parent(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
