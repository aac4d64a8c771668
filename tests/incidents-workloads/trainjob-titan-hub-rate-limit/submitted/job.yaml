apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: titan-c4
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/titan:0.2
    command:
    - torchrun
    - -m
    - torchtitan.train
    - --training.dataset
    - c4
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
