apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert-pretrain
  namespace: nlp
spec:
  slotsPerWorker: 8
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/nlp/bert-hvd:0.19.3
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpiexec
            - --allow-run-as-root
            - --bind-to
            - socket
            - -np
            - '16'
            - python
            - run_pretraining.py
            - --horovod
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/nlp/bert-hvd:0.19.3
            resources:
              limits:
                cpu: '64'
                memory: 32Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
