{{- $config := deepCopy .Values.config }}
{{- if .Values.enforce }}
{{- $config = mergeOverwrite $config (dict "policy" (dict "mode" "enforce")) }}
{{- end }}
{{- if include "jobwarden.steering" . }}
{{- $config = mergeOverwrite $config (dict "policy" (dict "steering" (dict "enabled" true))) }}
{{- end }}
{{- if include "jobwarden.inspecting" . }}
{{- $config = mergeOverwrite $config (dict "inspect" (dict "enabled" true "image" (include "jobwarden.probeImage" .))) }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "jobwarden.metadata" (dict "root" .) | nindent 2 }}
data:
  config.yaml: | {{- toYaml $config | nindent 4 }}
