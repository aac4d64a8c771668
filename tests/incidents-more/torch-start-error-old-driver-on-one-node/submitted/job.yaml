apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: recon-unet
  namespace: imaging
spec:
  nprocPerNode: '1'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/imaging/recon:cu12.8
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            command:
            - torchrun
            - train.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/imaging/recon:cu12.8
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            command:
            - torchrun
            - train.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
