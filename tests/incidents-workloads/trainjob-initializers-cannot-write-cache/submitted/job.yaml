apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: tune-qwen
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torchtune-1.5b
  initializer:
    dataset:
      storageUri: hf://example/instructions
    model:
      storageUri: hf://example/base-1.5b
  trainer:
    numNodes: 2
    resourcesPerNode:
      limits:
        nvidia.com/gpu: '8'
