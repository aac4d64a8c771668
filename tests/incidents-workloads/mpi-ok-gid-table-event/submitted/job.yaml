apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: gpt-roce
  namespace: ml
spec:
  slotsPerWorker: 8
  launcherCreationPolicy: WaitForWorkersReady
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/megatron:25.06
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '16'
            - -x
            - NCCL_DEBUG=INFO
            - python3
            - /app/pretrain_gpt.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/megatron:25.06
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
                rdma/ib: '1'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - /usr/sbin/sshd
            - -De
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
