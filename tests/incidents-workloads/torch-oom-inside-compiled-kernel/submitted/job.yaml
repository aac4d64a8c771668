apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: flux-lora
  namespace: ml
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
            image: registry.example.com/ml/simpletuner:4.9
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - torchrun
            - train.py
            env:
            - name: PYTORCH_CUDA_ALLOC_CONF
              value: expandable_segments:True
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/simpletuner:4.9
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - torchrun
            - train.py
            env:
            - name: PYTORCH_CUDA_ALLOC_CONF
              value: expandable_segments:True
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
