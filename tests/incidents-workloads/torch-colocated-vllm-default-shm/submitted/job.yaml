apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: grpo-colo
  namespace: ml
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
            image: registry.example.com/ml/trl:0.19
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: data
              mountPath: /data
            command:
            - torchrun
            - grpo.py
            - --use_vllm
            - --vllm_mode
            - colocate
            - --vllm_tensor_parallel_size
            - '2'
            env:
            - name: NCCL_DEBUG
              value: INFO
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: shared
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/ml/trl:0.19
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: data
              mountPath: /data
            command:
            - torchrun
            - grpo.py
            - --use_vllm
            - --vllm_mode
            - colocate
            - --vllm_tensor_parallel_size
            - '2'
            env:
            - name: NCCL_DEBUG
              value: INFO
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: shared
