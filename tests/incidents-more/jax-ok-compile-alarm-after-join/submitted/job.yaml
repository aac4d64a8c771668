apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: world-model
  namespace: rl
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/rl/world-model:jax0.5
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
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
