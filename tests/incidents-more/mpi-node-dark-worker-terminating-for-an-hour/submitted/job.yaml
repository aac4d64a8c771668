apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: gpt-hvd
  namespace: llm
spec:
  slotsPerWorker: 4
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/llm/hvd:0.28
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '12'
            - -bind-to
            - none
            - -map-by
            - slot
            - -x
            - LD_LIBRARY_PATH
            - -x
            - PATH
            - python
            - pretrain.py
    Worker:
      replicas: 3
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/llm/hvd:0.28
            resources:
              limits:
                cpu: '32'
                memory: 32Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
