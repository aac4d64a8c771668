apiVersion: batch/v1
kind: Job
metadata:
  name: yolov3-signs
  namespace: detect
spec:
  backoffLimit: 2
  template:
    spec:
      containers:
      - name: darknet
        image: registry.example.com/cv/darknet:cuda11
        resources:
          limits:
            cpu: '8'
            memory: 32Gi
            nvidia.com/gpu: '2'
        command:
        - ./darknet
        - detector
        - train
        - cfg/signs.data
        - cfg/yolov3.cfg
        - /mnt/data/yolov3.backup
        - -gpus
        - 0,1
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
          claimName: signs
      restartPolicy: Never
