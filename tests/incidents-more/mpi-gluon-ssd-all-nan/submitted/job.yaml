apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: ssd-voc
  namespace: detect
spec:
  slotsPerWorker: 2
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/vision/gluoncv:0.5
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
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
            - --tag-output
            - python3
            - train_ssd.py
            - --horovod
            - --batch-size
            - '48'
            - --log-interval
            - '20'
            - --lr
            - '0.0005'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/vision/gluoncv:0.5
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
