apiVersion: batch/v1
kind: Job
metadata:
  name: ecg-bike
  namespace: cardio
spec:
  backoffLimit: 0
  template:
    spec:
      containers:
      - name: ml4h
        image: registry.example.com/health/ml4h:tf2
        resources:
          limits:
            cpu: '16'
            memory: 64Gi
            nvidia.com/gpu: '1'
        command:
        - python
        - recipes.py
        - --mode
        - train
        - --epochs
        - '60'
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
          claimName: tensors
      restartPolicy: Never
