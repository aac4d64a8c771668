apiVersion: batch/v1
kind: Job
metadata:
  name: yolo-defects
  namespace: inspection
spec:
  backoffLimit: 2
  template:
    spec:
      containers:
      - name: yolo
        image: registry.example.com/inspection/ultralytics:8.3
        resources:
          limits:
            cpu: '16'
            memory: 64Gi
            nvidia.com/gpu: '2'
        command:
        - yolo
        - detect
        - train
        - data=defects.yaml
        - epochs=55
        - device=0,1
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
          claimName: defects
      restartPolicy: Never
