"""The labels by which operators mark their pods."""

from collections.abc import Mapping
from typing import Any

KUBEFLOW_JOB = ("training.kubeflow.org/job-name", "mpi-job-name", "mpi_job_name")
KUBEFLOW_OPERATOR = ("training.kubeflow.org/operator-name",)
KUBEFLOW_ROLE = ("training.kubeflow.org/replica-type", "replica-type", "mpi-job-role", "mpi_role_type")
KUBEFLOW_JOB_ROLE = ("training.kubeflow.org/job-role",)
KUBEFLOW_INDEX = ("training.kubeflow.org/replica-index", "replica-index")
VOLCANO_JOB = ("volcano.sh/job-name",)
VOLCANO_TASK = ("volcano.sh/task-spec",)
VOLCANO_INDEX = ("volcano.sh/task-index",)
JOBSET = ("jobset.sigs.k8s.io/jobset-name",)
JOBSET_ROLE = ("jobset.sigs.k8s.io/replicatedjob-name",)
JOBSET_JOB_INDEX = ("jobset.sigs.k8s.io/job-index",)
BATCH_JOB = ("batch.kubernetes.io/job-name", "job-name")
BATCH_INDEX = ("batch.kubernetes.io/job-completion-index",)
RAY_CLUSTER = ("ray.io/cluster",)
RAY_NODE_TYPE = ("ray.io/node-type",)
RAY_GROUP = ("ray.io/group",)
LWS = ("leaderworkerset.sigs.k8s.io/name",)
LWS_GROUP = ("leaderworkerset.sigs.k8s.io/group-index",)
LWS_WORKER = ("leaderworkerset.sigs.k8s.io/worker-index",)

NAMING_A_JOB = frozenset(KUBEFLOW_JOB + VOLCANO_JOB + JOBSET + BATCH_JOB + RAY_CLUSTER + LWS)
ALSO_ANNOTATIONS = BATCH_INDEX + VOLCANO_TASK  # older releases put these in annotations only
KEPT = NAMING_A_JOB.union(
    KUBEFLOW_OPERATOR,
    KUBEFLOW_ROLE,
    KUBEFLOW_JOB_ROLE,
    KUBEFLOW_INDEX,
    VOLCANO_TASK,
    VOLCANO_INDEX,
    JOBSET_ROLE,
    JOBSET_JOB_INDEX,
    BATCH_INDEX,
    RAY_NODE_TYPE,
    RAY_GROUP,
    LWS_GROUP,
    LWS_WORKER,
)


def first(labels: Mapping[str, Any], spellings: tuple[str, ...]) -> str:
    for key in spellings:
        if key in labels:
            return str(labels[key])
    return ""
