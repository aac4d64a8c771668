apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: ctx-700k
  namespace: llm
spec:
  slotsPerWorker: 8
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/llm/easycontext:0.1
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - deepspeed
            - --hostfile
            - /etc/mpi/hostfile
            - train.py
            - --seq-length
            - '700000'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/llm/easycontext:0.1
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
