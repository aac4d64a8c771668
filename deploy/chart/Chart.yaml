apiVersion: v2
name: jobwarden
description: Finds training jobs that fail while their pods say Running, and restarts or stops them by policy.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"
keywords: [gpu, kubeflow, mpi, pytorch, volcano, monitoring]
