apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: glm-npu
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
          image: registry.example.com/llm/ascend-factory:7.0
          resources:
            limits:
              cpu: '96'
              memory: 700Gi
              huawei.com/Ascend910: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            src/train.py sft.yaml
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
          image: registry.example.com/llm/ascend-factory:7.0
          resources:
            limits:
              cpu: '96'
              memory: 700Gi
              huawei.com/Ascend910: '8'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            src/train.py sft.yaml
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
