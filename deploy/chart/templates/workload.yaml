{{- /* A StatefulSet cannot gain or lose its volume claims, so turning persistence on or off changes the kind. */}}
{{- $persistent := include "jobwarden.persistent" . }}
{{- range $shard := until (int (max .Values.shards .Values.previousShards)) }}
{{- $context := dict "root" $ "shard" $shard "persistent" $persistent }}
{{- $metadata := include "jobwarden.metadata" (dict "root" $ "suffix" (include "jobwarden.shardSuffix" $context)) }}
---
apiVersion: apps/v1
kind: {{ if $persistent }}StatefulSet{{ else }}Deployment{{ end }}
metadata: {{- $metadata | nindent 2 }}
spec:
  replicas: {{ $.Values.replicas }}
  selector:
    matchLabels:
      {{- include "jobwarden.selectorLabels" $ | nindent 6 }}
      jobwarden.io/shard: {{ $shard | quote }}
  template: {{- include "jobwarden.pod" $context | nindent 4 }}
  {{- if $persistent }}
  serviceName: {{ include "jobwarden.fullname" $ }}
  podManagementPolicy: Parallel
  volumeClaimTemplates:
    - metadata: {name: state}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $.Values.persistence.storageClass }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources:
          requests: {storage: {{ $.Values.persistence.size | quote }}}
  {{- end }}
{{- if $.Values.podDisruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- $metadata | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "jobwarden.selectorLabels" $ | nindent 6 }}
      jobwarden.io/shard: {{ $shard | quote }}
{{- end }}
{{- end }}
