apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
    app.kubernetes.io/component: polyaxon-pytorchjobs
collectLogs: true
syncStatuses: true
termination:
  backoffLimit: 0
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
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '16'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - /app/train_sft.py
            - --zero_stage
            - '2'
            env:
            - name: HOME
              value: /data/home
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.9.2
            command:
            - polyaxon
            - sidecar
            args:
            - --container-id=pytorch
            - --sleep-interval=10
            - --sync-interval=10
            resources:
              limits:
                cpu: '1'
                memory: 500Mi
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
        metadata:
          labels:
            app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
            app.kubernetes.io/component: polyaxon-pytorchjobs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '16'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - /app/train_sft.py
            - --zero_stage
            - '2'
            env:
            - name: HOME
              value: /data/home
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.9.2
            command:
            - polyaxon
            - sidecar
            args:
            - --container-id=pytorch
            - --sleep-interval=10
            - --sync-interval=10
            resources:
              limits:
                cpu: '1'
                memory: 500Mi
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
        metadata:
          labels:
            app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
            app.kubernetes.io/component: polyaxon-pytorchjobs
