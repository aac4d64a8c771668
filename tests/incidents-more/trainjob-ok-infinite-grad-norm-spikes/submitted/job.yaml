apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: rtmdet-amp
  namespace: detection
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/detection/mmdet:3.3
    command:
    - torchrun
    - tools/train.py
    - rtmdet.py
    - --amp
    - --launcher
    - pytorch
    resourcesPerNode:
      limits:
        cpu: '16'
        memory: 96Gi
        nvidia.com/gpu: '2'
