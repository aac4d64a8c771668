apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: sweep-10k
  namespace: tune
spec:
  entrypoint: python sweep.py
  rayClusterSpec:
    rayVersion: 2.9.0
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/ray-train:2.9.0-gpu
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    workerGroupSpecs:
    - groupName: gpu
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-worker
            image: registry.example.com/ml/ray-train:2.9.0-gpu
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
  shutdownAfterJobFinishes: true
