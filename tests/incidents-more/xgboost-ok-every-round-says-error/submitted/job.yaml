apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: xgb4j-fraud
  namespace: fraud
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/fraud/xgboost4j:1.6.1
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
            command:
            - java
            - -cp
            - /opt/app.jar
            - com.example.Train
            - --rounds
            - '400'
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/fraud/xgboost4j:1.6.1
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
            command:
            - java
            - -cp
            - /opt/app.jar
            - com.example.Train
            - --rounds
            - '400'
