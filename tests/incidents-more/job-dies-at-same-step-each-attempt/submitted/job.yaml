apiVersion: batch/v1
kind: Job
metadata:
  name: stylegan
  namespace: gan
spec:
  backoffLimit: 20
  template:
    spec:
      containers:
      - name: trainer
        image: registry.example.com/ml/train:2.4
        resources:
          limits:
            cpu: '8'
            memory: 64Gi
            nvidia.com/gpu: '1'
        command:
        - bash
        - -c
        - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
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
