{{- with .Values.networkPolicy }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "jobwarden.metadata" (dict "root" $) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "jobwarden.selectorLabels" $ | nindent 6 }}
  policyTypes: [Ingress{{ if .egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: metrics}]
      from: {{- .metricsFrom | default (list (dict "namespaceSelector" dict)) | toYaml | nindent 8 }}
    {{- if include "jobwarden.servesWebhooks" $ }}
    # The API server is no pod, so no selector can name it.
    - ports: [{port: webhook}]
    {{- end }}
  {{- with .egress }}
  egress: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
