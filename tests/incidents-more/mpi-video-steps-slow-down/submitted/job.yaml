apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: slowfast-k400
  namespace: video
spec:
  slotsPerWorker: 4
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/video/mmaction:0.15
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '8'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - tools/train.py
            - configs/slowfast.py
            - --launcher
            - mpi
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/video/mmaction:0.15
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: kinetics
