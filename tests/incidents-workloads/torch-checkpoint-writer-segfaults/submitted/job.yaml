apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: qwen27-sft
  namespace: default
spec:
  nprocPerNode: '8'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/modelscope/swift:4.0.1
            resources:
              limits:
                cpu: 96
                memory: 900Gi
                nvidia.com/gpu: 8
                rdma/hca_shared_devices_a: 1
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: shared
              mountPath: /mnt/shared
            command:
            - bash
            - -c
            - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl
              --tensor_model_parallel_size 4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: shared
            persistentVolumeClaim:
              claimName: team-shared
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/modelscope/swift:4.0.1
            resources:
              limits:
                cpu: 96
                memory: 900Gi
                nvidia.com/gpu: 8
                rdma/hca_shared_devices_a: 1
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: shared
              mountPath: /mnt/shared
            command:
            - bash
            - -c
            - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl
              --tensor_model_parallel_size 4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: shared
            persistentVolumeClaim:
              claimName: team-shared
