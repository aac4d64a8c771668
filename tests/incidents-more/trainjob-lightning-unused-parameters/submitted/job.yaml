apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert-pretrain
  namespace: nlp
spec:
  runtimeRef:
    name: torch-distributed
    kind: ClusterTrainingRuntime
    apiGroup: trainer.kubeflow.org
  trainer:
    image: registry.example.com/ml/train:2.4
    command:
    - torchrun
    - /app/pretrain.py
    env:
    - name: PYTHONUNBUFFERED
      value: '1'
    numNodes: 2
    numProcPerNode: 2
    resourcesPerNode:
      limits:
        cpu: '16'
        memory: 256Gi
        nvidia.com/gpu: '2'
