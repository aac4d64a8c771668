apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: reranker-train
  namespace: search
spec:
  entrypoint: python train_reranker.py
  rayClusterSpec:
    rayVersion: 2.44.1
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/ray-train:2.44.1-gpu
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
            image: registry.example.com/ml/ray-train:2.44.1-gpu
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
  shutdownAfterJobFinishes: true
