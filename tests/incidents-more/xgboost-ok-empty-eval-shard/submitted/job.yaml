apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: fraud-gbt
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
            image: registry.example.com/risk/xgb:1.2
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - train.py
            - --rounds
            - '2000'
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ledger
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/risk/xgb:1.2
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - train.py
            - --rounds
            - '2000'
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ledger
