apiVersion: polyaxon.com/v1
kind: KfJob
metadata:
  name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
pytorchJobSpec:
  replicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/reid:1.4
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.1.8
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
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/reid:1.4
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - train.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
          - name: polyaxon-sidecar
            image: polyaxon/polyaxon-sidecar:2.1.8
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
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
