apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: video-grpo
  namespace: video
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/mm/video-r1:0.1
    command:
    - torchrun
    - grpo.py
    resourcesPerNode:
      limits:
        cpu: '48'
        memory: 400Gi
        nvidia.com/gpu: '4'
