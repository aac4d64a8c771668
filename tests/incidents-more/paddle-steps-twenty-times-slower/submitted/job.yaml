apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: resnet-vd
  namespace: cls
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: paddle
            image: registry.example.com/paddle/clas:2.0
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
                nvidia.com/gpu: '4'
            command:
            - python
            - -m
            - paddle.distributed.launch
            - tools/train.py
            - -c
            - configs/ResNet50_vd.yaml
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
              claimName: images
