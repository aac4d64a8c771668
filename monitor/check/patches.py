"""Kustomize patches, which look like jobs that have lost most of their fields."""

import os
from functools import lru_cache
from pathlib import Path

from monitor.documents import DocumentError, read_file
from monitor.kinds.objects.fields import Field

_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_LEVELS = 3


def patched_by(file: str) -> str | None:
    """The folder of the kustomization that uses this file as a patch."""
    path = Path(os.path.normpath(Path(file).absolute()))
    return next((os.path.relpath(folder) for folder in path.parents[:_LEVELS] if path in _patches(folder)), None)


@lru_cache(maxsize=256)
def _patches(folder: Path) -> frozenset[Path]:
    names: list[str] = []
    for name in _NAMES:
        try:
            for document in read_file(folder / name):
                listed = Field(document.value)
                for entry in listed["patches"].items() + listed["patchesStrategicMerge"].items():
                    names.append(entry.text() or entry["path"].text())
        except DocumentError:
            continue
    return frozenset(Path(os.path.normpath(folder / name)) for name in names)
