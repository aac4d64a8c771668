apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: lora-hub
  namespace: tuning
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/tuning/training-hub:0.4
    command:
    - torchrun
    - lora_train.py
    resourcesPerNode:
      limits:
        cpu: '8'
        memory: 64Gi
        nvidia.com/gpu: '2'
    env:
    - name: TRITON_CACHE_DIR
      value: /mnt/data/.triton
