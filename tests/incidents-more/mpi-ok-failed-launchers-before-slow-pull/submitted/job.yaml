apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: pi-train
  namespace: cfd
spec:
  slotsPerWorker: 2
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/hpc/hvd-bench:0.28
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
            - synthetic_benchmark.py
            - --num-iters
            - '5000'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/hpc/hvd-bench:0.28
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
