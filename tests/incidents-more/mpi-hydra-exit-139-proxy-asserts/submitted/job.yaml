apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: embed
  namespace: graphs
spec:
  slotsPerWorker: 2
  mpiImplementation: MPICH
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
            image: registry.example.com/ml/graph:6-mpich
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
            command:
            - mpirun
            - -n
            - '4'
            - /app/graph_train
            - /data/graph.gr
            - -epochs=50
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/graph:6-mpich
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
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
