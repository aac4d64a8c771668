{{- define "jobwarden.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}{{ with .Values.image.digest }}@{{ . }}{{ end }}
{{- end }}

{{- define "jobwarden.inspecting" -}}
{{ if or (.Values.inspect | default dict).enabled (dig "inspect" "enabled" false .Values.config) }}true{{ end }}
{{- end }}

{{- define "jobwarden.probeImage" -}}
{{ dig "inspect" "image" "" .Values.config | default (include "jobwarden.image" .) }}
{{- end }}
