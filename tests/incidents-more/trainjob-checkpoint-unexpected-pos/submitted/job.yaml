apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: gpt-3b
  namespace: llm
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/llm/megatron:23.03
    command:
    - torchrun
    - pretrain_gpt.py
    - --tensor-model-parallel-size
    - '2'
    - --pipeline-model-parallel-size
    - '2'
    - --save-interval
    - '200'
    - --save
    - /mnt/data/checkpoints/3b
    resourcesPerNode:
      limits:
        cpu: '24'
        memory: 200Gi
        nvidia.com/gpu: '2'
