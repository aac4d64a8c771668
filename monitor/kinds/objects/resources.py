"""The API kinds that we read."""

from monitor.model.objects import ObjectRef, Resource

MPI_JOB = Resource("kubeflow.org", "MPIJob", "mpijobs", ("v2beta1", "v1", "v1alpha2"))
PYTORCH_JOB = Resource("kubeflow.org", "PyTorchJob", "pytorchjobs", ("v1",))
TF_JOB = Resource("kubeflow.org", "TFJob", "tfjobs", ("v1",))
XGBOOST_JOB = Resource("kubeflow.org", "XGBoostJob", "xgboostjobs", ("v1",))
PADDLE_JOB = Resource("kubeflow.org", "PaddleJob", "paddlejobs", ("v1",))
JAX_JOB = Resource("kubeflow.org", "JAXJob", "jaxjobs", ("v1",))
TRAIN_JOB = Resource("trainer.kubeflow.org", "TrainJob", "trainjobs", ("v1alpha1",))
JOB_SET = Resource("jobset.x-k8s.io", "JobSet", "jobsets", ("v1alpha2",))
VOLCANO_JOB = Resource("batch.volcano.sh", "Job", "jobs", ("v1alpha1",))
RAY_JOB = Resource("ray.io", "RayJob", "rayjobs", ("v1",))
BATCH_JOB = Resource("batch", "Job", "jobs", ("v1",))
POLYAXON_OPERATION = Resource("core.polyaxon.com", "Operation", "operations", ("v1",))
POLYAXON_KF_JOB = Resource("polyaxon.com", "KfJob", "kfjobs", ("v1",))
POLYAXON_JOB = Resource("polyaxon.com", "Job", "jobs", ("v1",))
APP_WRAPPER = Resource("workload.codeflare.dev", "AppWrapper", "appwrappers", ("v1beta2",))
LEADER_WORKER_SET = Resource("leaderworkerset.x-k8s.io", "LeaderWorkerSet", "leaderworkersets", ("v1",))

RAY_CLUSTER = Resource("ray.io", "RayCluster", "rayclusters", ("v1",))
POD_GROUP = Resource("scheduling.volcano.sh", "PodGroup", "podgroups", ("v1beta1",))
WORKLOAD = Resource("kueue.x-k8s.io", "Workload", "workloads", ("v1beta2", "v1beta1"))
RUNTIME = Resource("trainer.kubeflow.org", "TrainingRuntime", "trainingruntimes", ("v1alpha1",))
CLUSTER_RUNTIME = Resource(
    "trainer.kubeflow.org", "ClusterTrainingRuntime", "clustertrainingruntimes", ("v1alpha1",), namespaced=False
)

KUBEFLOW_JOBS = (MPI_JOB, PYTORCH_JOB, TF_JOB, XGBOOST_JOB, PADDLE_JOB, JAX_JOB)
POLYAXON_RUNS = (POLYAXON_OPERATION, POLYAXON_KF_JOB, POLYAXON_JOB)
JOB_RESOURCES = (
    *KUBEFLOW_JOBS,
    TRAIN_JOB,
    JOB_SET,
    VOLCANO_JOB,
    RAY_JOB,
    BATCH_JOB,
    *POLYAXON_RUNS,
    APP_WRAPPER,
    LEADER_WORKER_SET,
)

# StatefulSets are left out: the pods of a LeaderWorkerSet or a v1alpha2 MPIJob are found by their labels instead.
RESOURCES = (*JOB_RESOURCES, RAY_CLUSTER, POD_GROUP, WORKLOAD, RUNTIME, CLUSTER_RUNTIME)

_BY_NAME = {(resource.group, resource.kind): resource for resource in RESOURCES}


def find_resource(api_version: str, kind: str) -> Resource | None:
    """By group and kind: three groups have a Job."""
    return _BY_NAME.get((api_version.rpartition("/")[0], kind))


def resource_of(ref: ObjectRef) -> Resource | None:
    return find_resource(ref.api_version, ref.kind)


def preferred_api_version(resource: Resource) -> str:
    return f"{resource.group}/{resource.versions[0]}"
