apiVersion: v1
kind: Namespace
metadata:
  name: jobwarden
  labels:
    pod-security.kubernetes.io/enforce: restricted
