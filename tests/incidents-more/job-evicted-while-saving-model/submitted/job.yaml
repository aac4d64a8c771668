apiVersion: batch/v1
kind: Job
metadata:
  name: falcon-7b-modeller
  namespace: tuning
spec:
  backoffLimit: 0
  template:
    spec:
      containers:
      - name: model
        image: registry.example.com/ml/train:2.4
        resources:
          limits:
            cpu: '8'
            memory: 64Gi
            nvidia.com/gpu: '1'
            ephemeral-storage: 5Gi
        command:
        - python
        - /app/train.py
        - --output_dir
        - /model/trained
        env:
        - name: PYTHONUNBUFFERED
          value: '1'
        volumeMounts:
        - name: shm
          mountPath: /dev/shm
        - name: data
          mountPath: /data
      volumes:
      - name: shm
        emptyDir:
          medium: Memory
      - name: data
        persistentVolumeClaim:
          claimName: shared-data
      restartPolicy: Never
