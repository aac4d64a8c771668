apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: wav2vec-ft
  namespace: speech
spec:
  runtimeRef:
    name: torch-gpu
  trainer:
    numNodes: 2
    image: registry.example.com/speech/fairseq:0.10
    command:
    - torchrun
    - train.py
    - --task
    - audio_pretraining
    - --fp16
    - --max-tokens
    - '1400000'
    resourcesPerNode:
      limits:
        cpu: '16'
        memory: 96Gi
        nvidia.com/gpu: '2'
