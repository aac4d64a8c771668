apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: athenapk-turb
  namespace: astro
spec:
  slotsPerWorker: 4
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/hpc/athenapk:2025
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
            - athenaPK
            - -i
            - turbulence.in
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/hpc/athenapk:2025
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
