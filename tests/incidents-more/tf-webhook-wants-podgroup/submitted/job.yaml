apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: cnn-gang
  namespace: research
spec:
  tfReplicaSpecs:
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/tf-benchmarks:1.13
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
            command:
            - python
            - tf_cnn_benchmarks.py
            - --batch_size=32
            - --model=resnet50
            - --variable_update=parameter_server
            - --flush_stdout=true
            - --num_gpus=1
          schedulerName: volcano
        metadata:
          annotations:
            scheduling.k8s.io/group-name: cnn-gang
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/tf-benchmarks:1.13
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - tf_cnn_benchmarks.py
            - --batch_size=32
            - --model=resnet50
            - --variable_update=parameter_server
            - --flush_stdout=true
            - --num_gpus=1
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          schedulerName: volcano
        metadata:
          annotations:
            scheduling.k8s.io/group-name: cnn-gang
