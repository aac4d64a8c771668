apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: qwen3-moe-sft
  namespace: llm
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/llm/openrlhf:0.8
    command:
    - torchrun
    - train_sft.py
    - --zero_stage
    - '3'
    - --pretrain
    - /mnt/data/Qwen3-30B-A3B
    resourcesPerNode:
      limits:
        cpu: '96'
        memory: 1000Gi
        nvidia.com/gpu: '8'
