apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: ddp-hello
  namespace: default
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/ddp-example:1.13
            resources:
              limits:
                cpu: '64'
                memory: 256Gi
                nvidia.com/gpu: '8'
            command:
            - python
            - /workspace/ddp.py
            - --epochs
            - '90'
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
            image: registry.example.com/ml/ddp-example:1.13
            resources:
              limits:
                cpu: '64'
                memory: 256Gi
                nvidia.com/gpu: '8'
            command:
            - python
            - /workspace/ddp.py
            - --epochs
            - '90'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
