apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: melt-hip
  namespace: materials
spec:
  slotsPerWorker: 10
  runPolicy:
    backoffLimit: 0
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/hpc/lammps-hip:19jul
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '10'
            - lmp_hip
            - -in
            - in.melt
            - -sf
            - gpu
            - -pk
            - gpu
            - '1'
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/hpc/lammps-hip:19jul
            resources:
              limits:
                cpu: '16'
                memory: 32Gi
                amd.com/gpu: '1'
