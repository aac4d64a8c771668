apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: pmap-vit
  namespace: research
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/ml/jax-vit:0.2.13
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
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
