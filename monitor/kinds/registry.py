"""The job kinds, and how a manifest or an argument names one."""

from monitor.kinds.base import Kind
from monitor.kinds.jobs.appwrapper import AppWrapper
from monitor.kinds.jobs.batch import BatchJob
from monitor.kinds.jobs.jax import JAXJob
from monitor.kinds.jobs.jobset import JobSet
from monitor.kinds.jobs.leaderworkerset import LeaderWorkerSet
from monitor.kinds.jobs.mpi import MPIJob
from monitor.kinds.jobs.paddle import PaddleJob
from monitor.kinds.jobs.polyaxon import PolyaxonRun
from monitor.kinds.jobs.pytorch import PyTorchJob
from monitor.kinds.jobs.ray import RayJob
from monitor.kinds.jobs.tensorflow import TFJob
from monitor.kinds.jobs.trainjob import TrainJob
from monitor.kinds.jobs.volcano import VolcanoJob
from monitor.kinds.jobs.xgboost import XGBoostJob
from monitor.model.errors import UsageError
from monitor.model.objects import Resource
from monitor.model.text import printable

_JOBS: tuple[Kind, ...] = (
    MPIJob(),
    PyTorchJob(),
    TFJob(),
    XGBoostJob(),
    PaddleJob(),
    JAXJob(),
    TrainJob(),
    JobSet(),
    VolcanoJob(),
    RayJob(),
    BatchJob(),
)
KINDS = (*_JOBS, PolyaxonRun(), AppWrapper(_JOBS), LeaderWorkerSet())
KIND_NAMES = tuple(kind.name for kind in KINDS)

_BY_RESOURCE = {resource: kind for kind in KINDS for resource in kind.resources}


def kind_of(resource: Resource | None) -> Kind | None:
    return _BY_RESOURCE.get(resource) if resource else None


def resolve_kind(text: str) -> str:
    """The public name of the kind, however kubectl lets one spell it: mpijob, vcjob, jobs.batch.volcano.sh."""
    for kind in KINDS:
        if text.lower() in _spellings(kind):
            return kind.name
    raise UsageError(f"{printable(text)} is no job kind that jobwarden knows; use one of {', '.join(KIND_NAMES)}")


def _spellings(kind: Kind) -> set[str]:
    spellings = {kind.name.lower(), f"{kind.name.lower()}s", *kind.aliases}
    for resource in kind.resources:
        groups = (resource.group, *(f"{version}.{resource.group}" for version in resource.versions))
        spellings |= {f"{name}.{group}" for name in (resource.kind.lower(), resource.plural) for group in groups}
    return spellings
