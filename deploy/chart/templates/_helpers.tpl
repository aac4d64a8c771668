{{- define "jobwarden.name" -}}
{{ .Values.nameOverride | default .Chart.Name | trunc 40 | trimSuffix "-" }}
{{- end }}

{{/* Short enough for a StatefulSet's revision label, with a shard's suffix. */}}
{{- define "jobwarden.fullname" -}}
{{- $name := include "jobwarden.name" . }}
{{- $full := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) }}
{{- .Values.fullnameOverride | default $full | trunc 40 | trimSuffix "-" }}
{{- end }}

{{/* For objects outside the release's namespace, where two releases could meet. */}}
{{- define "jobwarden.clusterName" -}}
{{- $name := include "jobwarden.fullname" . }}
{{- ternary $name (printf "%s-%s" .Release.Namespace $name) (eq $name .Release.Namespace) }}
{{- end }}

{{- define "jobwarden.selectorLabels" -}}
app.kubernetes.io/name: {{ include "jobwarden.name" . | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "jobwarden.labels" -}}
{{ include "jobwarden.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{/* Takes a dict: root, and optionally suffix and labels. */}}
{{- define "jobwarden.metadata" -}}
name: {{ include "jobwarden.fullname" .root }}{{ .suffix }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- include "jobwarden.labels" .root | fromYaml | merge (deepCopy (.labels | default dict)) | toYaml | nindent 2 }}
{{- end }}

{{- define "jobwarden.serviceAccount" -}}
{{ .Values.serviceAccount.name | default (ternary (include "jobwarden.fullname" .) "default" .Values.serviceAccount.create) }}
{{- end }}

{{- define "jobwarden.enforcing" -}}
{{ if or .Values.enforce (eq (dig "policy" "mode" "" .Values.config) "enforce") }}true{{ end }}
{{- end }}

{{- define "jobwarden.persistent" -}}
{{- $enabled := toString .Values.persistence.enabled }}
{{- if or (eq $enabled "true") (and (eq $enabled "auto") (include "jobwarden.enforcing" .)) }}true{{ end }}
{{- end }}

{{/* Takes a dict: root and shard. The first has none, so that adding shards keeps its volumes. */}}
{{- define "jobwarden.shardSuffix" -}}
{{ if .shard }}-shard-{{ .shard }}{{ end }}
{{- end }}
