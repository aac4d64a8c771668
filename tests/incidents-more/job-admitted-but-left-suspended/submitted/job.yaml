apiVersion: batch/v1
kind: Job
metadata:
  name: finetune-one
  namespace: ml-jobs
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  suspend: true
  template:
    spec:
      containers:
      - name: trainer
        image: registry.example.com/ml/finetune:3.2
        resources:
          limits:
            cpu: '8'
            memory: 32Gi
            nvidia.com/gpu: '1'
        command:
        - python
        - finetune.py
        - --epochs
        - '3'
        volumeMounts:
        - name: dshm
          mountPath: /dev/shm
      volumes:
      - name: dshm
        emptyDir:
          medium: Memory
      restartPolicy: Never
