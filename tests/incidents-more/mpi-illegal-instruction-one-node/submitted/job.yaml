apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: keras-mnist
  namespace: lab
spec:
  slotsPerWorker: 1
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/horovod:0.15.2-tf1.12
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '3'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - keras_mnist.py
    Worker:
      replicas: 3
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/horovod:0.15.2-tf1.12
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
