apiVersion: v1
kind: Service
metadata: {{- include "jobwarden.metadata" (dict "root" .) | nindent 2 }}
spec:
  # Each replica is scraped by itself, also while it is not ready.
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "jobwarden.selectorLabels" . | nindent 4 }}
  ports:
    - {name: metrics, port: 9477, targetPort: metrics}
