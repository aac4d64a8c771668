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

{{/* Whether a feature that needs cluster-wide objects is on. `auto` keeps them out of an install into a few namespaces. */}}
{{- define "jobwarden.clusterFeature" -}}
{{- $enabled := toString .enabled }}
{{- if or (eq $enabled "true") (and (eq $enabled "auto") (not .root.Values.namespaces)) }}true{{ end }}
{{- end }}

{{- define "jobwarden.steering" -}}
{{- $enabled := dig "policy" "steering" "enabled" "auto" .Values.config }}
{{- if include "jobwarden.enforcing" . }}{{ include "jobwarden.clusterFeature" (dict "root" . "enabled" $enabled) }}{{ end }}
{{- end }}

{{- define "jobwarden.servesWebhooks" -}}
{{ if or .Values.webhook.enabled (include "jobwarden.steering" .) }}true{{ end }}
{{- end }}

{{/* The webhooks' Secret data, kept across upgrades and made only once in a render. Empty with cert-manager. */}}
{{- define "jobwarden.certificate" -}}
{{- if not .Values.webhook.certManager }}
{{- if not (hasKey .Values "certificate") }}
{{- $name := printf "%s-webhook" (include "jobwarden.fullname" .) }}
{{- $tls := dig "data" dict (lookup "v1" "Secret" .Release.Namespace $name) }}
{{- if not (hasKey $tls "ca.crt") }}
{{- $ca := genCA $name 3650 }}
{{- $cert := genSignedCert $name nil (list (printf "%s.%s.svc" $name .Release.Namespace)) 3650 $ca }}
{{- $tls = dict "ca.crt" (b64enc $ca.Cert) "tls.crt" (b64enc $cert.Cert) "tls.key" (b64enc $cert.Key) }}
{{- end }}
{{- $_ := set .Values "certificate" $tls }}
{{- end }}
{{- toYaml .Values.certificate }}
{{- end }}
{{- end }}

{{/* Another release may have installed it, and Helm refuses to share an object. */}}
{{- define "jobwarden.installsCRD" -}}
{{- if include "jobwarden.clusterFeature" (dict "root" . "enabled" (dig "installCRD" "auto" (.Values.incidents | default dict))) }}
{{- $crd := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" "incidents.jobwarden.io" }}
{{- $marks := dig "metadata" "annotations" dict $crd }}
{{- $ours := and (eq (get $marks "meta.helm.sh/release-name") .Release.Name) (eq (get $marks "meta.helm.sh/release-namespace") .Release.Namespace) }}
{{- if or (not $crd) $ours }}true{{ end }}
{{- end }}
{{- end }}

{{/* Takes a dict: root and shard. The first has none, so that adding shards keeps its volumes. */}}
{{- define "jobwarden.shardSuffix" -}}
{{ if .shard }}-shard-{{ .shard }}{{ end }}
{{- end }}
