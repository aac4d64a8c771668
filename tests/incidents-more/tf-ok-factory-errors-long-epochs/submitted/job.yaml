apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: demand-mwms
  namespace: forecast
spec:
  tfReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/forecast/keras:tf2.18
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '2'
            command:
            - python
            - train.py
            - --strategy
            - MultiWorkerMirroredStrategy
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: sales
