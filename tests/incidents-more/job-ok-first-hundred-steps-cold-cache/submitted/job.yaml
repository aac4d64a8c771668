apiVersion: batch/v1
kind: Job
metadata:
  name: r50-imagenet
  namespace: cls
spec:
  parallelism: 2
  completions: 2
  completionMode: Indexed
  backoffLimit: 0
  template:
    spec:
      containers:
      - name: mmcls
        image: registry.example.com/vision/mmcls:0.14
        resources:
          limits:
            cpu: '32'
            memory: 128Gi
            nvidia.com/gpu: '4'
        command:
        - /bin/bash
        - -c
        - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=r50-imagenet-0.r50-imagenet
          --master_port=29500 tools/train.py configs/resnet/resnet50_b32x8_imagenet.py --launcher pytorch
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
          claimName: imagenet
      restartPolicy: Never
      subdomain: r50-imagenet
