apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: grpo-rollout
  namespace: rl
spec:
  entrypoint: python main_grpo.py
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
      replicas: 1
      minReplicas: 1
      maxReplicas: 1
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
                nvidia.com/gpu: '4'
  shutdownAfterJobFinishes: true
