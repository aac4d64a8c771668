apiVersion: batch/v1
kind: Job
metadata:
  name: nnunet-fold0
  namespace: medical
spec:
  backoffLimit: 0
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
        - nnUNet_train
        - 3d_fullres
        - nnUNetTrainerV2
        - Task101
        - '0'
        - -c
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
