apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: clip-ft
  namespace: cv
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
          image: registry.example.com/cv/clip:2.5
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/cv/clip:2.5
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
