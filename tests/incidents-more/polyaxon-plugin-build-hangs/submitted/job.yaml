apiVersion: polyaxon.com/v1
kind: KfJob
metadata:
  name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
pytorchJobSpec:
  nprocPerNode: '2'
  replicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/gan/stylegan2-ada:1.7
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --data
            - /mnt/data/faces.zip
            env:
            - name: TORCH_EXTENSIONS_DIR
              value: /mnt/data/ext
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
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
              claimName: faces
        metadata:
          labels:
            app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/gan/stylegan2-ada:1.7
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --data
            - /mnt/data/faces.zip
            env:
            - name: TORCH_EXTENSIONS_DIR
              value: /mnt/data/ext
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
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
              claimName: faces
        metadata:
          labels:
            app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
