apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: mnist-dist
  namespace: ci
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/dist-mnist:1.4
            resources:
              limits:
                cpu: '4'
                memory: 8Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - /app/dist_mnist.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    PS:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml/dist-mnist:1.4
            resources:
              limits:
                cpu: '4'
                memory: 8Gi
            command:
            - python
            - /app/dist_mnist.py
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/ml-testing/test-worker:1.4
            resources:
              limits:
                cpu: '4'
                memory: 8Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - /app/dist_mnist.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
