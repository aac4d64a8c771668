apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: conformer-l
  namespace: speech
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
          image: registry.example.com/speech/conformer:1.9
          resources:
            limits:
              cpu: '32'
              memory: 128Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py --config conf/large.yaml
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
            claimName: audio
        restartPolicy: Never
  - name: worker
    replicas: 2
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/speech/conformer:1.9
          resources:
            limits:
              cpu: '32'
              memory: 128Gi
              nvidia.com/gpu: '4'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            train.py --config conf/large.yaml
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
            claimName: audio
        restartPolicy: Never
