apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: resnet-replicated
  namespace: bench
spec:
  tfReplicaSpecs:
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/bench/tf:1.13.1-gpu
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
            command:
            - python3
            - tf_cnn_benchmarks.py
            - --model=resnet50
            - --variable_update=distributed_replicated
            - --batch_size=16
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/bench/tf:1.13.1-gpu
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            command:
            - python3
            - tf_cnn_benchmarks.py
            - --model=resnet50
            - --variable_update=distributed_replicated
            - --batch_size=16
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
