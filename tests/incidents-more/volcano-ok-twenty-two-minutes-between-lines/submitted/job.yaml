apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: alpaca-pt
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
          image: registry.example.com/llm/alpaca:0.9
          resources:
            limits:
              cpu: '16'
              memory: 200Gi
              nvidia.com/gpu: '2'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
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
          image: registry.example.com/llm/alpaca:0.9
          resources:
            limits:
              cpu: '16'
              memory: 200Gi
              nvidia.com/gpu: '2'
          command:
          - /bin/bash
          - -c
          - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
            run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
