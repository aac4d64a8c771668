apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: paraformer-ft
  namespace: speech
spec:
  nprocPerNode: '2'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/speech/funasr:1.2
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - funasr/bin/train_ds.py
            - ++train_conf.max_epoch=20
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/speech/funasr:1.2
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - funasr/bin/train_ds.py
            - ++train_conf.max_epoch=20
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
