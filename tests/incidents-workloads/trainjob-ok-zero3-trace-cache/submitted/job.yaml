apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: zero3
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/deepspeed:0.16
    command:
    - torchrun
    - /app/train.py
    - --config
    - /data/run.yaml
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
