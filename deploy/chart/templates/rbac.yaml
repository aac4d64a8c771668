{{- if .Values.rbac.create }}
{{- if not (or .Values.serviceAccount.create .Values.serviceAccount.name) }}
{{- fail "set serviceAccount.name: the rights would otherwise go to the namespace's default ServiceAccount" }}
{{- end }}
{{- include "jobwarden.grant" (dict "root" . "name" "home" "namespaces" (list .Release.Namespace)) }}
{{- include "jobwarden.grant" (dict "root" . "name" "observe" "namespaces" .Values.namespaces) }}
{{- if not .Values.namespaces }}
{{- include "jobwarden.grant" (dict "root" . "name" "cluster") }}
{{- include "jobwarden.grant" (dict "root" . "name" "clocks" "namespaces" (list "kube-node-lease")) }}
{{- end }}
{{- if or (not .Values.namespaces) (include "jobwarden.steering" .) }}
{{- include "jobwarden.grant" (dict "root" . "name" "nodes") }}
{{- end }}
{{- if include "jobwarden.enforcing" . }}
{{- $enforced := dig "policy" "enforceNamespaces" list .Values.config | default .Values.namespaces }}
{{- include "jobwarden.requireWithin" (dict "key" "enforceNamespaces" "namespaces" $enforced "within" .Values.namespaces "withinKey" "the watched namespaces") }}
{{- include "jobwarden.grant" (dict "root" . "name" "enforce" "namespaces" $enforced) }}
{{- if .Values.rbac.legacyOperators }}
{{- include "jobwarden.grant" (dict "root" . "name" "legacy" "namespaces" $enforced) }}
{{- end }}
{{- with dig "policy" "recreate" "namespaces" list .Values.config }}
{{- include "jobwarden.requireWithin" (dict "key" "recreate.namespaces" "namespaces" . "within" $enforced "withinKey" "the namespaces where it enforces") }}
{{- include "jobwarden.grant" (dict "root" $ "name" "recreate" "namespaces" .) }}
{{- end }}
{{- end }}
{{- end }}
