apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: dft-scf
  namespace: chem
spec:
  slotsPerWorker: 8
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/chem/solver:ompi5
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '16'
            - scf_solver
            - input.in
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/chem/solver:ompi5
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
