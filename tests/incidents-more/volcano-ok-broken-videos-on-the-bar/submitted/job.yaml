apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: llava-video-ft
  namespace: video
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
          image: registry.example.com/video/llava:1.0
          resources:
            limits:
              cpu: '48'
              memory: 400Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            llava/train/train_mem.py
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
            claimName: videos
        restartPolicy: Never
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/video/llava:1.0
          resources:
            limits:
              cpu: '48'
              memory: 400Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            llava/train/train_mem.py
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
            claimName: videos
        restartPolicy: Never
