apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: t5-distill
  namespace: nlp
spec:
  entrypoint: python distill.py
  rayClusterSpec:
    rayVersion: 2.9.3
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/ray-train:2.9.3-gpu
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
            image: registry.example.com/ml/ray-train:2.9.3-gpu
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
