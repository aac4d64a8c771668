apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: nvl-check
  namespace: ml
spec:
  slotsPerWorker: 4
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
            image: registry.example.com/ml/nccl-tests:2.28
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
            - '8'
            - -x
            - NCCL_DEBUG=INFO
            - all_reduce_perf
            - -b
            - 1G
            - -e
            - 8G
            - -f
            - '2'
            - -g
            - '1'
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
            image: registry.example.com/ml/nccl-tests:2.28
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '4'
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
