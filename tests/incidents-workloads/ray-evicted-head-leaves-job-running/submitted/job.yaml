apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ranker-ft
  namespace: ml
spec:
  backoffLimit: 0
  entrypoint: python /app/train.py --num-workers 8 --epochs 40
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - image: registry.example.com/rl/ray-train:2.46
            name: ray-head
            resources:
              limits:
                cpu: 8
                memory: 64Gi
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - name: data
              mountPath: /data
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: rl-shared
    rayVersion: 2.46.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/rl/ray-train:2.46
            name: ray-worker
            resources:
              limits:
                cpu: 64
                memory: 256Gi
                nvidia.com/gpu: 4
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - name: data
              mountPath: /data
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: rl-shared
  shutdownAfterJobFinishes: true
  submissionMode: K8sJobMode
  submitterConfig:
    backoffLimit: 0
  ttlSecondsAfterFinished: 600
