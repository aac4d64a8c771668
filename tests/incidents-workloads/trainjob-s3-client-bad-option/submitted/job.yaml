apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: titan-s3
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/torchtitan:0.2
    command:
    - torchrun
    - -m
    - torchtitan.train
    - --job.config_file
    - /data/run.toml
    - --checkpoint.enable
    - --checkpoint.s3_max_attempts
    - '65'
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
