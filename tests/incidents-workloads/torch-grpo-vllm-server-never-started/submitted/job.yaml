apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: axo-grpo
  namespace: ml
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: ClusterTrainingRuntime
    name: torch-shared-data
  trainer:
    image: registry.example.com/ml/axolotl:0.9
    command:
    - torchrun
    - -m
    - axolotl.cli.train
    - /data/grpo.yaml
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 768Gi
        nvidia.com/gpu: '8'
