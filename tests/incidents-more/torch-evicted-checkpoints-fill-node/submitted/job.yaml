apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: llama13b-sft
  namespace: tuning
spec:
  nprocPerNode: '4'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/tuning/sft-trainer:0.9
            resources:
              limits:
                cpu: '32'
                memory: 256Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - sft_trainer.py
            - --output_dir
            - /tmp/out
            - --save_steps
            - '100'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/tuning/sft-trainer:0.9
            resources:
              limits:
                cpu: '32'
                memory: 256Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - sft_trainer.py
            - --output_dir
            - /tmp/out
            - --save_steps
            - '100'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
