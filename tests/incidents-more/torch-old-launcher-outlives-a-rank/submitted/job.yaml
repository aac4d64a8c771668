apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: detr-r50
  namespace: detect
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/detr:torch1.5
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
                nvidia.com/gpu: '4'
            command:
            - /bin/bash
            - -c
            - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR
              --master_port=$MASTER_PORT --use_env main.py --coco_path /mnt/data/coco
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
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/detr:torch1.5
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
                nvidia.com/gpu: '4'
            command:
            - /bin/bash
            - -c
            - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR
              --master_port=$MASTER_PORT --use_env main.py --coco_path /mnt/data/coco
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
