apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-047c136c5912423b8ccbc7487868ec18
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
tfJobSpec:
  replicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/quick-start/model:b41c7e
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python3
            - model.py
            - --epochs=20
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.1.8
            command:
            - polyaxon
            - sidecar
            args:
            - --container-id=tensorflow
            - --sleep-interval=10
            - --sync-interval=10
            resources:
              limits:
                cpu: '1'
                memory: 500Mi
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/quick-start/model:b41c7e
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python3
            - model.py
            - --epochs=20
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.1.8
            command:
            - polyaxon
            - sidecar
            args:
            - --container-id=tensorflow
            - --sleep-interval=10
            - --sync-interval=10
            resources:
              limits:
                cpu: '1'
                memory: 500Mi
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
