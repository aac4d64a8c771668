apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: pi05-ft
  namespace: robotics
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/robotics/openpi:0.3
    command:
    - torchrun
    - scripts/train_pytorch.py
    - pi05_libero
    resourcesPerNode:
      limits:
        cpu: '24'
        memory: 160Gi
        nvidia.com/gpu: '2'
