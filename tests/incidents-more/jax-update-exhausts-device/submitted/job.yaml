apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: hydrogen-vmc
  namespace: physics
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/sci/vmc:jax0.4
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
            command:
            - python
            - src/main.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
