# Written by `make generate`.
jobs:
- apiGroups: [batch]
  resources: [jobs]
- apiGroups: [batch.volcano.sh]
  resources: [jobs]
- apiGroups: [core.polyaxon.com]
  resources: [operations]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
- apiGroups: [kubeflow.org]
  resources: [jaxjobs, mpijobs, paddlejobs, pytorchjobs, tfjobs, xgboostjobs]
- apiGroups: [leaderworkerset.x-k8s.io]
  resources: [leaderworkersets]
- apiGroups: [polyaxon.com]
  resources: [jobs, kfjobs]
- apiGroups: [ray.io]
  resources: [rayjobs]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainjobs]
- apiGroups: [workload.codeflare.dev]
  resources: [appwrappers]
podLabels:
- {label: jobset.sigs.k8s.io/jobset-name, onAnyJob: false}
- {label: mpi-job-name, onAnyJob: false}
- {label: mpi_job_name, onAnyJob: false}
- {label: ray.io/cluster, onAnyJob: false}
- {label: training.kubeflow.org/job-name, onAnyJob: false}
- {label: volcano.sh/job-name, onAnyJob: false}
- {label: batch.kubernetes.io/job-name, onAnyJob: true}
- {label: job-name, onAnyJob: true}
