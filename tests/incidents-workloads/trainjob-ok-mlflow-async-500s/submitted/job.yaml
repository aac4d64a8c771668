apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: llama-sft
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/trl:0.24
    command:
    - torchrun
    - sft.py
    - --report_to
    - mlflow
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
    env:
    - name: MLFLOW_ENABLE_ASYNC_LOGGING
      value: 'true'
