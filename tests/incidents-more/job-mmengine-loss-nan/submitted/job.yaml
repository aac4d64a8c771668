apiVersion: batch/v1
kind: Job
metadata:
  name: yolo-world-ft
  namespace: detect
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  backoffLimit: 0
  template:
    spec:
      containers:
      - name: train
        image: registry.example.com/cv/yolo-world:0.1
        resources:
          limits:
            cpu: '32'
            memory: 128Gi
            nvidia.com/gpu: '4'
        command:
        - /bin/bash
        - -c
        - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=yolo-world-ft-0.yolo-world-ft
          --master_port=29500 tools/train.py configs/finetune.py --amp --launcher pytorch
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
          claimName: coco
      restartPolicy: Never
      subdomain: yolo-world-ft
