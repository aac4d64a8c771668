apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: resnet-4x8
  namespace: vision
spec:
  slotsPerWorker: 8
  cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/vision/horovod:0.15.2
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '32'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - train_imagenet.py
    Worker:
      replicas: 4
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/vision/horovod:0.15.2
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
