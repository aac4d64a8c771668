apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: cutn-contract
  namespace: quantum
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
            image: registry.example.com/quantum/appliance:22.11
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '3'
            - python
            - /examples/contract_mpi.py
    Worker:
      replicas: 3
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/quantum/appliance:22.11
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
