apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: mipnerf-360
  namespace: nerf
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  runPolicy:
    suspend: false
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: jax
            image: registry.example.com/nerf/multinerf:jax0.4
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - python
            - -m
            - train
            - --gin_configs=configs/360.gin
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: scenes
