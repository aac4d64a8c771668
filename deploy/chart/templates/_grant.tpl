{{/* A set of files/rbac.yaml's rules, bound in each namespace or, with none, cluster-wide. Takes: root, name, namespaces. */}}
{{- define "jobwarden.grant" }}
{{- $name := printf "%s-%s" (include "jobwarden.clusterName" .root) .name }}
{{- if has "" (.namespaces | default list) }}
{{- fail (printf "an empty namespace would grant the %s rights cluster-wide; to clear a list, use --set-json KEY=[]" .name) }}
{{- end }}
{{- range $namespace := .namespaces | default (list "") | uniq }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
{{- $metadata := dict "name" $name "labels" (include "jobwarden.labels" $.root | fromYaml) }}
{{- if $namespace }}{{ $_ := set $metadata "namespace" $namespace }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules: {{- get ($.root.Files.Get "files/rbac.yaml" | fromYaml) $.name | toYaml | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "jobwarden.serviceAccount" $.root }}, namespace: {{ $.root.Release.Namespace | quote }}}
{{- end }}
{{- end }}

{{/* Refuses rights that the daemon could never use. Takes: key, namespaces, within (empty means all) and withinKey. */}}
{{- define "jobwarden.requireWithin" }}
{{- range .namespaces }}
{{- if and $.within (not (has . $.within)) }}
{{- fail (printf "config.policy.%s names %q, which is not among %s" $.key . $.withinKey) }}
{{- end }}
{{- end }}
{{- end }}
