apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: ds-chat
  namespace: llm
spec:
  slotsPerWorker: 2
  mpiImplementation: OpenMPI
  runPolicy:
    cleanPodPolicy: None
  launcherCreationPolicy: AtStartup
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/deepspeed:0.14
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '4'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - /app/main.py
            - --deepspeed
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/deepspeed:0.14
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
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
