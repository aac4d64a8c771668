apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: ltr-xgb
  namespace: rank
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/rank/xgb-dist:0.90
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
            command:
            - python
            - /opt/train.py
            - --job_type=Train
            - --eval_metric=auc
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ltr
    Worker:
      replicas: 3
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/rank/xgb-dist:0.90
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
            command:
            - python
            - /opt/train.py
            - --job_type=Train
            - --eval_metric=auc
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ltr
