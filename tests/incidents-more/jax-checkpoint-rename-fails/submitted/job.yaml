apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: decoder-1b
  namespace: llm
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/ml/train:2.4
            resources:
              limits:
                cpu: '32'
                memory: 64Gi
                nvidia.com/gpu: '4'
            command:
            - python
            - -m
            - train
            - configs/base.yml
            - checkpoint_period=100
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
