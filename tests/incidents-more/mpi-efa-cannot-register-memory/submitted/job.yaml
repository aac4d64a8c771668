apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: moe-alltoall
  namespace: moe
spec:
  slotsPerWorker: 8
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/moe-efa:1.9
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - deepspeed
            - --hostfile
            - /etc/mpi/hostfile
            - main_moe.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/moe-efa:1.9
            resources:
              limits:
                cpu: '90'
                memory: 32Gi
                vpc.amazonaws.com/efa: '4'
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
