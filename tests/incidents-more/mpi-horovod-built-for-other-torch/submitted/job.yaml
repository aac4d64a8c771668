apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: resnet-hvd
  namespace: vision
spec:
  slotsPerWorker: 1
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
            - mpirun
            - --allow-run-as-root
            - -np
            - '2'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - --tag-output
            - python
            - /app/train.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/horovod:0.28
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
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
