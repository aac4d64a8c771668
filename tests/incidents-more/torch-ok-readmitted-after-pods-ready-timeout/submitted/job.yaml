apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: clip-tune
  namespace: team-a
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  nprocPerNode: '2'
  runPolicy:
    suspend: false
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/clip:2.2
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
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
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/clip:2.2
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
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
