apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: churn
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
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - /app/train.py
            - --objective
            - multi:softmax
            - --num_class
            - '2'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - /app/train.py
            - --objective
            - multi:softmax
            - --num_class
            - '2'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
