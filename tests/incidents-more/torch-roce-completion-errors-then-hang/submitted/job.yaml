apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: ddp-roce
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
                rdma/roce: '1'
            command:
            - torchrun
            - /app/train.py
            env:
            - name: NCCL_DEBUG
              value: INFO
            - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
              value: '0'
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
                rdma/roce: '1'
            command:
            - torchrun
            - /app/train.py
            env:
            - name: NCCL_DEBUG
              value: INFO
            - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
              value: '0'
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
