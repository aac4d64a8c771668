apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: gpt-7b
  namespace: llm
spec:
  runtimeRef:
    name: torch-distributed
    kind: ClusterTrainingRuntime
    apiGroup: trainer.kubeflow.org
  trainer:
    image: registry.example.com/ml/train:2.4
    command:
    - torchrun
    - pretrain_gpt.py
    - --tensor-model-parallel-size
    - '2'
    - --distributed-timeout-minutes
    - '120'
    - --data-path
    - /data/web_text_document
    env:
    - name: PYTHONUNBUFFERED
      value: '1'
    numNodes: 2
    numProcPerNode: 8
    resourcesPerNode:
      limits:
        cpu: '64'
        memory: 256Gi
        nvidia.com/gpu: '8'
