apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
# Or manifests/enforce. Add manifests/monitoring where the Prometheus operator runs.
resources: [manifests/observe]
images:
  - name: jobwarden
    newName: jobwarden  # where you pushed the image
