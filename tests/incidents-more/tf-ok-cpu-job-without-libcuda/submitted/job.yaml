apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: ps-coordinator
  namespace: ranking
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ranking/tf:2.4
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
            command:
            - python
            - train.py
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ranking/tf:2.4
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
            command:
            - python
            - train.py
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ranking/tf:2.4
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
            command:
            - python
            - train.py
