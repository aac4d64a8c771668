apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: fmnist-ddp
  namespace: ml
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/ml/fmnist:2.7
    command:
    - torchrun
    - train.py
    resourcesPerNode:
      limits:
        cpu: '4'
        memory: 16Gi
        nvidia.com/gpu: '1'
