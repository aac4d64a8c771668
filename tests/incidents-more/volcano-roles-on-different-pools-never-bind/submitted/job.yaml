apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: tf-test
  namespace: default
spec:
  schedulerName: volcano
  minAvailable: 2
  queue: research
  plugins:
    svc: []
    env: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: master
          image: registry.example.com/demo/tf:2.9
          resources:
            limits:
              cpu: '4'
              memory: 8Gi
          command:
          - python
          - train.py
        restartPolicy: Never
        nodeSelector:
          resType: CPU
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: worker
          image: registry.example.com/demo/tf:2.9
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - python
          - train.py
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
        nodeSelector:
          resType: GPU
