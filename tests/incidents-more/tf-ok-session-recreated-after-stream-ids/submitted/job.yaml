apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: ctr-online
  namespace: ads
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.8
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - train_online.py
    PS:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.8
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - train_online.py
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.8
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - train_online.py
