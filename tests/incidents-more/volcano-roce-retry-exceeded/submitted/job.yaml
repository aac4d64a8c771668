apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: qwen-cpt
  namespace: llm
spec:
  schedulerName: volcano
  minAvailable: 2
  queue: research
  plugins:
    pytorch:
    - --master=master
    - --worker=worker
    - --port=23456
    svc: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/llm/megatron:25.02
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              rdma/hca: '1'
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            pretrain_gpt.py --tensor-model-parallel-size 4
          env:
          - name: NCCL_DEBUG
            value: WARN
          - name: NCCL_IB_GID_INDEX
            value: '3'
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
          - name: data
            mountPath: /mnt/data
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: corpus
        restartPolicy: Never
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/llm/megatron:25.02
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              rdma/hca: '1'
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            pretrain_gpt.py --tensor-model-parallel-size 4
          env:
          - name: NCCL_DEBUG
            value: WARN
          - name: NCCL_IB_GID_INDEX
            value: '3'
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
          - name: data
            mountPath: /mnt/data
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: corpus
        restartPolicy: Never
