apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: det-mv3
  namespace: ocr
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: paddle
            image: registry.example.com/cv/paddleocr:2.6
            resources:
              limits:
                cpu: '16'
                memory: 48Gi
                nvidia.com/gpu: '2'
            command:
            - python
            - -m
            - paddle.distributed.launch
            - tools/train.py
            - -c
            - configs/det/det_mv3_db.yml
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
              claimName: icdar
