apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unet-resume
  namespace: vision
spec:
  schedulerName: volcano
  queue: default
  minAvailable: 3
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
          image: registry.example.com/ml/train:2.4
          resources:
            limits:
              cpu: '16'
              memory: 64Gi
              nvidia.com/gpu: '2'
          command:
          - bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            main.py --resume --backend gloo
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
        restartPolicy: Never
  - name: worker
    replicas: 2
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/ml/train:2.4
          resources:
            limits:
              cpu: '16'
              memory: 64Gi
              nvidia.com/gpu: '2'
          command:
          - bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            main.py --resume --backend gloo
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
        restartPolicy: Never
