apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: surrogate-fit
  namespace: sim
spec:
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/sim/surrogate:ompi4.0.3
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '20'
            - /app/train_surrogate
    Worker:
      replicas: 4
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/sim/surrogate:ompi4.0.3
            resources:
              limits:
                cpu: '5'
                memory: 16Gi
