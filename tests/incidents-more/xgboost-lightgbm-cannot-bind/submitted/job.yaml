apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: lgbm-default
  namespace: risk
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/risk/lightgbm-dist:3.1
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - main.py
            - --job_type=Train
            - --tree_learner=data
            - --local_listen_port=12402
          hostNetwork: true
          dnsPolicy: ClusterFirstWithHostNet
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/risk/lightgbm-dist:3.1
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - main.py
            - --job_type=Train
            - --tree_learner=data
            - --local_listen_port=12402
          hostNetwork: true
          dnsPolicy: ClusterFirstWithHostNet
