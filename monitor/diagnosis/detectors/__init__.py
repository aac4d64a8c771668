"""A file for each symptom. A detector proposes candidates, and every file here is found without being listed."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence

from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.model.report import Candidate

Detector = Callable[[Situation], Iterable[Candidate]]

_REGISTERED: dict[Lifecycle, list[Detector]] = {lifecycle: [] for lifecycle in Lifecycle}


def detector(*lifecycles: Lifecycle) -> Callable[[Detector], Detector]:
    def register(detect: Detector) -> Detector:
        for lifecycle in lifecycles:
            _REGISTERED[lifecycle].append(detect)
        return detect

    return register


def load_detectors() -> Mapping[Lifecycle, Sequence[Detector]]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _REGISTERED
