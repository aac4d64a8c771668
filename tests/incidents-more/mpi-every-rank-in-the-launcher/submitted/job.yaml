apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: heat-mpi
  namespace: sim
spec:
  slotsPerWorker: 1
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/sim/heat-conda:1.0
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - -np
            - '4'
            - /home/mpi/heat2d
    Worker:
      replicas: 4
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/sim/heat-conda:1.0
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
