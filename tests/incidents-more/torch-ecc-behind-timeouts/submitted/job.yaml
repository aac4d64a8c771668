apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: vqvae-384
  namespace: vision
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
            image: registry.example.com/vision/tokenizer:2.4
            resources:
              limits:
                cpu: '64'
                memory: 512Gi
                nvidia.com/gpu: '8'
            command:
            - torchrun
            - run_training_vqvae.py
            - --config
            - cfgs/rgb384.yaml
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
              claimName: datasets
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/vision/tokenizer:2.4
            resources:
              limits:
                cpu: '64'
                memory: 512Gi
                nvidia.com/gpu: '8'
            command:
            - torchrun
            - run_training_vqvae.py
            - --config
            - cfgs/rgb384.yaml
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
              claimName: datasets
