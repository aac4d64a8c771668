apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: inception-ps
  namespace: kubeflow-user
spec:
  successPolicy: AllWorkers
  tfReplicaSpecs:
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/tf-benchmarks:1.5
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
            command:
            - python
            - dist_train.py
            - --sync_replicas
            - --train_steps=3000
    Worker:
      replicas: 3
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/tf-benchmarks:1.5
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - dist_train.py
            - --sync_replicas
            - --train_steps=3000
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
