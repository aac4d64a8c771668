apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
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
            image: registry.example.com/cv/convnext:torch2.1
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --compile
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: imagenet
        metadata:
          labels:
            app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/cv/convnext:torch2.1
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --compile
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: imagenet
        metadata:
          labels:
            app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
