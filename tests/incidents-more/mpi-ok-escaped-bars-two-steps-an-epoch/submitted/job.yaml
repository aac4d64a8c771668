apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: lightning-mnist
  namespace: workshop
spec:
  slotsPerWorker: 8
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/smdistributed:1.12
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '16'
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
            - mnist.py
            - --epochs
            - '500'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/smdistributed:1.12
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
