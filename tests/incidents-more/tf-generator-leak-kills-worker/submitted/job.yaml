apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: leaf-cls
  namespace: vision
spec:
  tfReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/cv/keras:tf2.1
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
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
              claimName: images
