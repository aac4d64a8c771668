apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: ppo-70b
  namespace: rl
spec:
  schedulerName: volcano
  minAvailable: 4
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
          image: registry.example.com/rl/ppo:1.3
          resources:
            limits:
              cpu: '120'
              memory: 1500Gi
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train_ppo.py
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: OnFailure
  - name: worker
    replicas: 3
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/rl/ppo:1.3
          resources:
            limits:
              cpu: '120'
              memory: 1500Gi
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train_ppo.py
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: OnFailure
