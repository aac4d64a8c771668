apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: vq-ddp
  namespace: vision
spec:
  schedulerName: volcano
  minAvailable: 2
  queue: research
  plugins:
    pytorch:
    - --master=master
    - --worker=worker
    - --port=23456
    svc: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/vision/vq:pl1.0
          resources:
            limits:
              cpu: '32'
              memory: 180Gi
              nvidia.com/gpu: '4'
          command:
          - python
          - train.py
          - --num_nodes
          - '2'
          - --gpus
          - '4'
          - --distributed_backend
          - ddp
          env:
          - name: NODE_RANK
            value: '0'
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/vision/vq:pl1.0
          resources:
            limits:
              cpu: '32'
              memory: 180Gi
              nvidia.com/gpu: '4'
          command:
          - python
          - train.py
          - --num_nodes
          - '2'
          - --gpus
          - '4'
          - --distributed_backend
          - ddp
          env:
          - name: NODE_RANK
            value: '0'
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
