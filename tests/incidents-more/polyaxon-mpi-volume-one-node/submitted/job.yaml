apiVersion: core.polyaxon.com/v1
kind: Operation
metadata:
  name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
  namespace: polyaxon
  labels:
    app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
    app.kubernetes.io/managed-by: polyaxon
    app.kubernetes.io/part-of: polyaxon-runs
mpiJobSpec:
  slotsPerWorker: 2
  replicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: polyaxon-main
            image: registry.example.com/cv/maskrcnn-hvd:20.06
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '4'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - /mnt/data/train.py
            volumeMounts:
            - name: data
              mountPath: /mnt/data
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: code-pvc
        metadata:
          labels:
            app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: polyaxon-main
            image: registry.example.com/cv/maskrcnn-hvd:20.06
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
            env:
            - name: POLYAXON_RUN_INSTANCE
              value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: code-pvc
        metadata:
          labels:
            app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
            app.kubernetes.io/managed-by: polyaxon
            app.kubernetes.io/part-of: polyaxon-runs
termination: {}
collectLogs: true
syncStatuses: true
