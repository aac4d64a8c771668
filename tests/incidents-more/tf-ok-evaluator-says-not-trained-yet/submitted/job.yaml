apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: wide-deep
  namespace: ads
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.6
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - wide_deep.py
            - --task_type=train
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ctr
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.6
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - wide_deep.py
            - --task_type=train
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ctr
    Evaluator:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ads/ctr:tf1.6
            resources:
              limits:
                cpu: '8'
                memory: 16Gi
            command:
            - python
            - wide_deep.py
            - --task_type=train
            volumeMounts:
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ctr
