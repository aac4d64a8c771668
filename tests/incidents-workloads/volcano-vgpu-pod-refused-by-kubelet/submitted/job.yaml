apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: lora-vgpu
  namespace: ml
spec:
  schedulerName: volcano
  queue: default
  minAvailable: 2
  maxRetry: 3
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
          image: registry.example.com/ml/trl:0.24
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
              volcano.sh/vgpu-number: '1'
              volcano.sh/vgpu-cores: '100'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: Never
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/ml/trl:0.24
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
              volcano.sh/vgpu-number: '1'
              volcano.sh/vgpu-cores: '100'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: Never
