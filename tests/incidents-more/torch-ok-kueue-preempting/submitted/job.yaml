apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert-sweep-7
  namespace: batch-low
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  nprocPerNode: '2'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/bert:2.5
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - run_mlm.py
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
              claimName: wiki
          terminationGracePeriodSeconds: 120
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/bert:2.5
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - run_mlm.py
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
              claimName: wiki
          terminationGracePeriodSeconds: 120
