{{- if .Values.rbac.create }}
{{- include "jobwarden.grant" (dict "root" . "name" "home" "namespaces" (list .Release.Namespace)) }}
{{- include "jobwarden.grant" (dict "root" . "name" "observe" "namespaces" .Values.namespaces) }}
{{- if not .Values.namespaces }}
{{- include "jobwarden.grant" (dict "root" . "name" "cluster") }}
{{- include "jobwarden.grant" (dict "root" . "name" "clocks" "namespaces" (list "kube-node-lease")) }}
{{- end }}
{{- if include "jobwarden.enforcing" . }}
{{- $enforced := dig "policy" "enforceNamespaces" list .Values.config | default .Values.namespaces }}
{{- include "jobwarden.grant" (dict "root" . "name" "enforce" "namespaces" $enforced) }}
{{- if .Values.rbac.legacyOperators }}
{{- include "jobwarden.grant" (dict "root" . "name" "legacy" "namespaces" $enforced) }}
{{- end }}
{{- with dig "policy" "recreate" "namespaces" list .Values.config }}
{{- include "jobwarden.grant" (dict "root" $ "name" "recreate" "namespaces" .) }}
{{- end }}
{{- end }}
{{- end }}
