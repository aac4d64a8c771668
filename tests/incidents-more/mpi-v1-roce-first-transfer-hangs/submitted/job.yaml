apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: gpt-hvd
  namespace: llm
spec:
  slotsPerWorker: 1
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/llm/horovod:nccl2.8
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
            - -x
            - NCCL_DEBUG=INFO
            - -x
            - NCCL_IB_HCA=mlx5_bond_0:1
            - python
            - train.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/llm/horovod:nccl2.8
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                rdma/hca: '1'
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
