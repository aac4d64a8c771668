apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: rn50
  namespace: vision
spec:
  schedulerName: volcano
  queue: default
  minAvailable: 3
  plugins:
    mpi:
    - --master=master
    - --worker=worker
    - --port=22
    ssh: []
    svc: []
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        containers:
        - name: master
          image: registry.example.com/ml/train:2.4
          resources:
            limits:
              cpu: '2'
              memory: 4Gi
          command:
          - bash
          - -c
          - sleep 40; mpirun --allow-run-as-root --tag-output --host $MPI_HOST -np 2 python tf_cnn_benchmarks.py --model=resnet50_v1.5
            --batch_size=256 --variable_update=horovod --use_fp16=True --display_every=100 --print_training_accuracy=True
        restartPolicy: OnFailure
    policies:
    - event: TaskCompleted
      action: CompleteJob
  - name: worker
    replicas: 2
    template:
      spec:
        containers:
        - name: worker
          image: registry.example.com/ml/train:2.4
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
              nvidia.com/gpu: '1'
          command:
          - bash
          - -c
          - mkdir -p /var/run/sshd; /usr/sbin/sshd -De
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
        restartPolicy: OnFailure
