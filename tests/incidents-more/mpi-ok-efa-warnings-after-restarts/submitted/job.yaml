apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert-efa
  namespace: nlp
spec:
  slotsPerWorker: 1
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/nlp/bert-efa:1.9
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '2'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - --tag-output
            - -x
            - NCCL_DEBUG=INFO
            - -x
            - FI_LOG_LEVEL=warn
            - python
            - pretrain.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/nlp/bert-efa:1.9
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                vpc.amazonaws.com/efa: '1'
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
