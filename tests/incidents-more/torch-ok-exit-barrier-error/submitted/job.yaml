apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: pnp-train
  namespace: autonomy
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
            image: registry.example.com/av/pnp:torch1.13
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - train.py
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
              claimName: logs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/av/pnp:torch1.13
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - train.py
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
              claimName: logs
