apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: mnist-dist
  namespace: team-a
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/mnist-train:7
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - python
            - /opt/model.py
          serviceAccountName: default-editor
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/mnist-train:7
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - python
            - /opt/model.py
          serviceAccountName: default-editor
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/mnist-train:7
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - python
            - /opt/model.py
          serviceAccountName: default-editor
