apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: nmt-big
  namespace: mt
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
            image: registry.example.com/mt/nmt:2.5
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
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
              claimName: datasets
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/mt/nmt:2.5
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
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
              claimName: datasets
