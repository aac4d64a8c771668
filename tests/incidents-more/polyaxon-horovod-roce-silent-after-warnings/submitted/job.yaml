apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
mpiJobSpec:
  slotsPerWorker: 1
  replicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: polyaxon-main
            image: registry.example.com/vision/horovod:0.23
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '2'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - --tag-output
            - -x
            - NCCL_IB_GID_INDEX=3
            - python
            - pytorch_synthetic_benchmark.py
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
        metadata:
          labels:
            app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: polyaxon-main
            image: registry.example.com/vision/horovod:0.23
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                rdma/roce: '1'
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
