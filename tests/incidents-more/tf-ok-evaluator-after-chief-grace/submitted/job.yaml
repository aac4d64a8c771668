apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: dssm-eval
  namespace: ads
spec:
  runPolicy:
    cleanPodPolicy: None
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/easyrec:1.15
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
            command:
            - python
            - -m
            - train_eval
    Evaluator:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/easyrec:1.15
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
            command:
            - python
            - -m
            - train_eval
