apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: hand4whole
  namespace: pose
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
            image: registry.example.com/pose/h4w:1.0
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --lr
            - 1e-4
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: human36m
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/pose/h4w:1.0
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --lr
            - 1e-4
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: human36m
