apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: hvd-compare
  namespace: perf
spec:
  slotsPerWorker: 8
  mpiImplementation: OpenMPI
  runPolicy:
    cleanPodPolicy: None
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/horovod:0.28
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - /bin/bash
            - -c
            - sleep infinity
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/horovod:0.28
            resources:
              limits:
                cpu: '64'
                memory: 64Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
