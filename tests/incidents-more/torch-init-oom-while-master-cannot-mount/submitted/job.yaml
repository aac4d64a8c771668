apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: seg-unet
  namespace: geo
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/geo/seg:5.1
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --data
            - /mnt/data
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: creds
              mountPath: /etc/creds
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: creds
            secret:
              secretName: tile-store-credentials
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/geo/seg:5.1
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            - --data
            - /mnt/data
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
