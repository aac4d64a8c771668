apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: rank-dnn
  namespace: search
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/search/ranker:tf1.15-gpu
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - -m
            - ranker.train
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/search/ranker:tf1.15-gpu
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - -m
            - ranker.train
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/search/ranker:tf1.15-gpu
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - -m
            - ranker.train
    Evaluator:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/search/ranker:tf1.15-gpu
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - -m
            - ranker.train
