apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: hvd-mnist
  namespace: automl
spec:
  schedulerName: volcano
  minAvailable: 4
  queue: research
  plugins:
    ssh: []
    svc: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: master
          image: registry.example.com/ml/horovod:0.18.2
          resources:
            limits:
              cpu: '2'
              memory: 4Gi
          command:
          - /bin/bash
          - -c
          - mkdir -p /var/run/sshd; /usr/sbin/sshd; sleep 40; horovodrun --verbose -np 3 -H $(sed "s/$/:1/" /etc/volcano/worker.host
            | paste -sd,) python /opt/job/tensorflow_mnist.py
        restartPolicy: OnFailure
  - name: worker
    replicas: 3
    template:
      spec:
        containers:
        - name: worker
          image: registry.example.com/ml/horovod:0.18.2
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          command:
          - /bin/bash
          - -c
          - mkdir -p /var/run/sshd; /usr/sbin/sshd -D
          volumeMounts:
          - name: dshm
            mountPath: /dev/shm
        volumes:
        - name: dshm
          emptyDir:
            medium: Memory
        restartPolicy: OnFailure
