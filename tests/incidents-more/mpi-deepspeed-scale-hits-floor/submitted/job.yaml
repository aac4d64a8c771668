apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: opt-step3
  namespace: rlhf
spec:
  slotsPerWorker: 2
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/rlhf/ds-chat:0.9
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - deepspeed
            - --hostfile
            - /etc/mpi/hostfile
            - main.py
            - --zero_stage
            - '3'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/rlhf/ds-chat:0.9
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
  runPolicy:
    backoffLimit: 0
