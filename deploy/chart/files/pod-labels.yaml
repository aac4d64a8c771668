# Written by `make generate`.
labels:
- {label: jobset.sigs.k8s.io/jobset-name, onAnyJob: false}
- {label: mpi-job-name, onAnyJob: false}
- {label: mpi_job_name, onAnyJob: false}
- {label: ray.io/cluster, onAnyJob: false}
- {label: training.kubeflow.org/job-name, onAnyJob: false}
- {label: volcano.sh/job-name, onAnyJob: false}
- {label: batch.kubernetes.io/job-name, onAnyJob: true}
- {label: job-name, onAnyJob: true}
