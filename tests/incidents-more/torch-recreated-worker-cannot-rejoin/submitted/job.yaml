apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: resnet-ddp
  namespace: vision
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/classify:torch1.9
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --backend
            - nccl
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
              claimName: imagenet
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/classify:torch1.9
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --backend
            - nccl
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
              claimName: imagenet
