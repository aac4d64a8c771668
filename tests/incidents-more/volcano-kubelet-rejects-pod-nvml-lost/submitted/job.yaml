apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: seg-large
  namespace: vision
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
          image: registry.example.com/vision/seg:1.8
          resources:
            limits:
              cpu: '32'
              memory: 200Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py --cfg large.yaml
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
  - name: worker
    replicas: 2
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/vision/seg:1.8
          resources:
            limits:
              cpu: '32'
              memory: 200Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py --cfg large.yaml
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
