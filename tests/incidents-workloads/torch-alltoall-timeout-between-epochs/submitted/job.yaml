apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: verl-sft
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/verl:0.3
    command:
    - torchrun
    - -m
    - verl.trainer.fsdp_sft_trainer
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
