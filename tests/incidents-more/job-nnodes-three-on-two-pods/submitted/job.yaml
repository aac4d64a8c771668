apiVersion: batch/v1
kind: Job
metadata:
  name: grpo-vl
  namespace: vlm
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  template:
    spec:
      containers:
      - name: train
        image: registry.example.com/vlm/rft:0.3
        resources:
          limits:
            cpu: '16'
            memory: 128Gi
            nvidia.com/gpu: '2'
        command:
        - /bin/bash
        - -c
        - torchrun --nnodes=3 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=grpo-vl-0.grpo-vl --master_port=29500
          src/grpo.py --deepspeed zero3.json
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
          claimName: models
      restartPolicy: OnFailure
      subdomain: grpo-vl
