apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: t5-lit
  namespace: nlp
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/lit:2.2
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --trainer.num_nodes
            - '5'
            - --trainer.devices
            - '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    Worker:
      replicas: 3
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/lit:2.2
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --trainer.num_nodes
            - '5'
            - --trainer.devices
            - '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
