apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: vit-jax
  namespace: research
spec:
  runPolicy:
    activeDeadlineSeconds: 600
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/research/vit:jax0.4
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - python
            - main.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
