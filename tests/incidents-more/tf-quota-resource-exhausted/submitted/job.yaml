apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: image-search
  namespace: automl
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - /app/search.py
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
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
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - /app/search.py
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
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
