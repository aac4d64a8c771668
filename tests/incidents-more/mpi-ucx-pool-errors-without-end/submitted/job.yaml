apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: prodcons
  namespace: hpc
spec:
  slotsPerWorker: 1
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/hpc/ompi-ucx:3.1
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '2'
            - --mca
            - pml
            - ucx
            - ./mpiprodcons
            - -n
            - '1'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/hpc/ompi-ucx:3.1
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                rdma/hca: '1'
