apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: slowfast-ava
  namespace: video
spec:
  nprocPerNode: '2'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/cv/slowfast:2.2
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - tools/run_net.py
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
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/cv/slowfast:2.2
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - tools/run_net.py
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
