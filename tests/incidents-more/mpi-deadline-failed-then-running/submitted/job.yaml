apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert-timed
  namespace: finetune
spec:
  slotsPerWorker: 4
  runPolicy:
    cleanPodPolicy: Running
    activeDeadlineSeconds: 600
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/nlp/bert-hvd:2.1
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
            - run_pretraining.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/nlp/bert-hvd:2.1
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
