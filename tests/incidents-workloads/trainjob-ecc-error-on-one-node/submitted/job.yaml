apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: qwen-sft
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/llamafactory:0.9
    command:
    - torchrun
    - launcher.py
    - /data/sft-zero2.yaml
    numNodes: 3
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
        rdma/hca: '1'
