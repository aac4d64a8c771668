apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: torch-test
  namespace: kubeflow
spec:
  runtimeRef:
    name: torch-distributed
  trainer:
    numNodes: 2
    image: registry.example.com/ml/mnist:2.7
    command:
    - torchrun
    - /workspace/mnist.py
    resourcesPerNode:
      requests:
        cpu: '2'
        memory: 8Gi
        nvidia.com/gpu: '1'
