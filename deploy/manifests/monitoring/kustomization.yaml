apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [jobwarden.yaml]
# kube-prometheus-stack ignores these objects unless this is the name of its release.
labels:
  - pairs: {release: kube-prometheus-stack}
