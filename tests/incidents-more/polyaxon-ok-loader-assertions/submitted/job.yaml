apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
    app.kubernetes.io/component: polyaxon-pytorchjobs
collectLogs: true
syncStatuses: true
termination:
  backoffLimit: 0
pytorchJobSpec:
  nprocPerNode: '1'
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
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
            command:
            - torchrun
            - /app/run.py
            - trainer=ddp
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
            app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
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
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
            command:
            - torchrun
            - /app/run.py
            - trainer=ddp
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
            app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
            app.kubernetes.io/component: polyaxon-pytorchjobs
