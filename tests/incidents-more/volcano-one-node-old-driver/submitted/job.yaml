apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sdxl-lora
  namespace: diffusion
spec:
  schedulerName: volcano
  minAvailable: 4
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
          image: registry.example.com/gen/sdxl:torch2.3-cu121
          resources:
            limits:
              cpu: '8'
              memory: 48Gi
              nvidia.com/gpu: '1'
          command:
          - python
          - train.py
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
            claimName: captions
        restartPolicy: OnFailure
  - name: worker
    replicas: 3
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/gen/sdxl:torch2.3-cu121
          resources:
            limits:
              cpu: '8'
              memory: 48Gi
              nvidia.com/gpu: '1'
          command:
          - python
          - train.py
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
            claimName: captions
        restartPolicy: OnFailure
