apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: ocrnet-city
  namespace: seg
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: paddle
            image: registry.example.com/cv/paddleseg:2.8
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            command:
            - python
            - -m
            - paddle.distributed.launch
            - tools/train.py
            - --config
            - configs/ocrnet.yml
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
              claimName: cityscapes
