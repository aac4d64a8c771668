apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: grn-fit
  namespace: bio
spec:
  entrypoint: python fit_topics.py --n-iter 500
  rayClusterSpec:
    rayVersion: 2.2.0
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/ray-train:2.2.0-gpu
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
            image: registry.example.com/ml/ray-train:2.2.0-gpu
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
