{{/*
Whether each replica gets a volume. A claim that nothing can bind would replace a working daemon with Pending pods, so
the cluster is asked first. `helm template` has no cluster to ask, and takes it that volumes can be had.
*/}}
{{- define "jobwarden.persistent" -}}
{{- if include "jobwarden.wantsVolumes" . }}
{{- $enabled := toString .Values.persistence.enabled }}
{{- $class := .Values.persistence.storageClass }}
{{- if .Values.persistence.assumeAvailable -}}
true
{{- else if include "jobwarden.claimsCanBind" . -}}
true
{{- else if $class }}
{{- fail (printf "persistence.storageClass is %q, but the cluster has no such StorageClass and no free volume of that class" $class) }}
{{- else if eq $enabled "true" }}
{{- fail "persistence.enabled is true, but the cluster has no default StorageClass: set persistence.storageClass" }}
{{- end }}
{{- end }}
{{- end }}

{{- define "jobwarden.wantsVolumes" -}}
{{- $enabled := toString .Values.persistence.enabled }}
{{- if or (eq $enabled "true") (and (eq $enabled "auto") (include "jobwarden.enforcing" .)) }}true{{ end }}
{{- end }}

{{- define "jobwarden.claimsCanBind" -}}
{{- $wanted := .Values.persistence.storageClass }}
{{- $claim := lookup "v1" "PersistentVolumeClaim" .Release.Namespace (printf "state-%s-0" (include "jobwarden.fullname" .)) }}
{{- $can := eq (dig "status" "phase" "" $claim) "Bound" }}
{{- if not $can }}
{{- $classes := lookup "storage.k8s.io/v1" "StorageClass" "" "" }}
{{- $can = empty $classes }}
{{- range $classes.items }}
{{- $marks := dig "metadata" "annotations" dict . }}
{{- $default := has "true" (values (pick $marks "storageclass.kubernetes.io/is-default-class" "storageclass.beta.kubernetes.io/is-default-class")) }}
{{- if ternary $default (eq .metadata.name $wanted) (empty $wanted) }}{{ $can = true }}{{ end }}
{{- end }}
{{- end }}
{{- if not $can }}
{{- $free := 0 }}
{{- range (lookup "v1" "PersistentVolume" "" "").items }}
{{- $unreserved := eq (dig "spec" "claimRef" "namespace" $.Release.Namespace .) $.Release.Namespace }}
{{- if and $unreserved (has (dig "status" "phase" "" .) (list "Pending" "Available")) (eq (dig "spec" "storageClassName" "" .) $wanted) }}{{ $free = add1 $free }}{{ end }}
{{- end }}
{{- $can = ge (int $free) (int (max 1 (mul .Values.replicas .Values.shards))) }}
{{- end }}
{{- if $can }}true{{ end }}
{{- end }}
