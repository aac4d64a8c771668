apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gc-pytorch
  namespace: train
spec:
  schedulerName: volcano
  minAvailable: 2
  queue: research
  plugins:
    ssh: []
    svc: []
  policies:
  - event: PodFailed
    action: RestartJob
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: master
          image: registry.example.com/ml/pytorch:1.10
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - /bin/sh
          - /workspace/scripts/run_master.sh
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
        - name: worker
          image: registry.example.com/ml/pytorch:1.10
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - /bin/sh
          - /workspace/scripts/run_worker.sh
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: Never
