{{/* A template, since Helm installs crds/ only with a new release and never with an upgrade. */}}
{{- if include "jobwarden.installsCRD" . }}
{{- $crd := .Files.Get "files/incidents.yaml" | fromYaml }}
{{- $_ := set $crd.metadata "labels" (include "jobwarden.labels" . | fromYaml) }}
{{- /* Deleting the CRD would delete every record. */}}
{{- $_ := set $crd.metadata "annotations" (dict "helm.sh/resource-policy" "keep" "argocd.argoproj.io/sync-options" "Delete=false,Prune=false") }}
---
{{ toYaml $crd }}
{{- if .Values.rbac.create }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "jobwarden.clusterName" . }}-view-incidents
  labels:
    {{- include "jobwarden.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  annotations:
    # The records outlive the release, and so does their owners' right to read them.
    helm.sh/resource-policy: keep
rules:
  - {apiGroups: [jobwarden.io], resources: [incidents], verbs: [get, list, watch]}
{{- end }}
{{- end }}
