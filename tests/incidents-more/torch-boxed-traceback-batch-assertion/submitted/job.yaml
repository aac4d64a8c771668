apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: starcoder-ft
  namespace: code
spec:
  nprocPerNode: '1'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/code/finetune:0.3
            resources:
              limits:
                cpu: '8'
                memory: 120Gi
                nvidia.com/gpu: '1'
            command:
            - torchrun
            - finetune.py
            - --deepspeed
            - ds_config.json
            - --batch_size
            - '4'
            - --gradient_accumulation_steps
            - '8'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
