{{- with .Values.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- include "jobwarden.metadata" (dict "root" $ "labels" .labels) | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "jobwarden.selectorLabels" $ | nindent 6 }}
  endpoints:
    - port: metrics
      interval: {{ .interval }}
      # Otherwise each job's namespace would be replaced by ours.
      honorLabels: true
{{- end }}
{{- end }}

{{- with .Values.prometheusRule }}
{{- if .enabled }}
{{- $rules := $.Files.Get "files/rules.yaml" }}
{{- with .runbookBaseUrl }}
{{- $rules = replace "docs/runbooks/" (printf "%s/" (trimSuffix "/" .)) $rules }}
{{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "jobwarden.metadata" (dict "root" $ "labels" .labels) | nindent 2 }}
spec: {{- fromYaml $rules | toYaml | nindent 2 }}
{{- end }}
{{- end }}

{{- with .Values.dashboards }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "jobwarden.metadata" (dict "root" $ "suffix" "-dashboards" "labels" .labels) | nindent 2 }}
  {{- with .annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
data: {{- ($.Files.Glob "files/*.json").AsConfig | nindent 2 }}
{{- end }}
{{- end }}
