apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: her-fetch
  namespace: rl
spec:
  slotsPerWorker: 5
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: mpi
            image: registry.example.com/rl/baselines:0.1.5
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '10'
            - -bind-to
            - core
            - python
            - -m
            - baselines.her.experiment.train
            - --num_cpu
            - '1'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: mpi
            image: registry.example.com/rl/baselines:0.1.5
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
