apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: mistral-sft
  namespace: llm
spec:
  nprocPerNode: '2'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/llm/axolotl:0.3
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --output_dir
            - /mnt/data/model
            - --save_steps
            - '49'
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
            image: registry.example.com/llm/axolotl:0.3
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - train.py
            - --output_dir
            - /mnt/data/model
            - --save_steps
            - '49'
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
