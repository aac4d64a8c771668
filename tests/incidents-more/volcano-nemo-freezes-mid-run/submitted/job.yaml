apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gpt-1b3
  namespace: llm
spec:
  schedulerName: volcano
  minAvailable: 3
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
          image: registry.example.com/llm/nemo:24.03
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            megatron_gpt_pretraining.py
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
    replicas: 2
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/llm/nemo:24.03
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            megatron_gpt_pretraining.py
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
