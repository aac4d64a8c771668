apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: sft-13b
  namespace: llm
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '64'
                memory: 512Gi
                nvidia.com/gpu: '8'
            command:
            - torchrun
            - /app/sft.py
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '64'
                memory: 512Gi
                nvidia.com/gpu: '8'
            command:
            - torchrun
            - /app/sft.py
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
  nprocPerNode: '8'
