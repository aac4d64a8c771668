apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: moe-finetune
  namespace: forecast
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
                cpu: '32'
                memory: 64Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - /app/main.py
            - --precision
            - fp16
            - --logging_steps
            - '5'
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
                cpu: '32'
                memory: 64Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - /app/main.py
            - --precision
            - fp16
            - --logging_steps
            - '5'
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
  nprocPerNode: '4'
