apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: slimpajama-s
  namespace: pretrain
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/lm/pretrain:4.49
    command:
    - torchrun
    - pretrain.py
    - --streaming
    - --disable_tqdm
    - 'true'
    resourcesPerNode:
      limits:
        cpu: '16'
        memory: 96Gi
        nvidia.com/gpu: '2'
