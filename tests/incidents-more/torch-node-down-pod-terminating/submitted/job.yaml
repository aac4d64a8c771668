apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: granite-ft
  namespace: nlp
spec:
  nprocPerNode: '4'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/finetune:2.5
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - finetune.py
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
              claimName: shared
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/finetune:2.5
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
            command:
            - torchrun
            - finetune.py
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
              claimName: shared
