apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: acoustic
  namespace: speech
spec:
  slotsPerWorker: 4
  mpiImplementation: OpenMPI
  runPolicy:
    cleanPodPolicy: None
    backoffLimit: 0
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/horovod:0.28-ompi5
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '8'
            - --hostfile
            - /etc/mpi/hostfile
            - --bind-to
            - none
            - --map-by
            - slot
            - -x
            - PATH
            - python
            - /app/train.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/horovod:0.28-ompi5
            resources:
              limits:
                cpu: '32'
                memory: 64Gi
                nvidia.com/gpu: '4'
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
