apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: flowers-train
  namespace: pipelines
spec:
  tfReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/pipelines/trainer:tf1.6
            resources:
              limits:
                cpu: '4'
                memory: 8Gi
            command:
            - python
            - -m
            - trainer.task
            - --optimizer=Adagrad
            - --steps=2000
            - --job-dir=/mnt/data/train
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: models
