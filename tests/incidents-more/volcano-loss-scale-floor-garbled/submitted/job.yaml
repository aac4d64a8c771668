apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: baichuan-full
  namespace: llm
spec:
  schedulerName: volcano
  minAvailable: 1
  queue: research
  plugins:
    svc: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/llm/factory:0.1
          resources:
            limits:
              cpu: '64'
              memory: 700Gi
              nvidia.com/gpu: '8'
          command:
          - /bin/bash
          - -c
          - deepspeed --num_gpus 8 src/train_bash.py --deepspeed ds_z3.json --fp16 --finetuning_type full
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
