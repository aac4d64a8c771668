apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: ctr-deepfm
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
            image: registry.example.com/ads/deepfm:tf2.8
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - train_ps.py
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: clicks
    PS:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/deepfm:tf2.8
            resources:
              limits:
                cpu: '8'
                memory: 12Gi
            command:
            - python
            - train_ps.py
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: clicks
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/deepfm:tf2.8
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - train_ps.py
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: clicks
