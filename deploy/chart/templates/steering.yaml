{{- if include "jobwarden.steering" . }}
{{- $enforced := dig "policy" "enforceNamespaces" list .Values.config | default .Values.namespaces }}
{{- $name := printf "%s-webhook" (include "jobwarden.fullname" .) }}
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: {{ include "jobwarden.clusterName" . }}
  labels: {{- include "jobwarden.labels" . | nindent 4 }}
  {{- if .Values.webhook.certManager }}
  annotations:
    cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ $name }}
  {{- end }}
webhooks:
  {{- /* A selector cannot say "or", so each operator's label has an entry, which leaves out the pods of earlier ones. */}}
  {{- $earlier := list }}
  {{- range $index, $entry := (.Files.Get "files/webhooks.yaml" | fromYaml).podLabels }}
  - name: steer-{{ $index }}.jobwarden.io
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: {{ $.Values.webhook.timeoutSeconds }}
    clientConfig:
      service: {name: {{ $name }}, namespace: {{ $.Release.Namespace | quote }}, path: /steer}
      {{- with get (include "jobwarden.certificate" $ | fromYaml) "ca.crt" }}
      caBundle: {{ . }}
      {{- end }}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, {{ $.Release.Namespace | quote }}]}
        {{- with $enforced }}
        - {key: kubernetes.io/metadata.name, operator: In, values: {{ toJson . }}}
        {{- end }}
    objectSelector:
      matchExpressions:
        - {key: {{ .label }}, operator: Exists}
        {{- range $earlier }}
        - {key: {{ . }}, operator: DoesNotExist}
        {{- end }}
    {{- if and .onAnyJob (semverCompare ">=1.28.0-0" $.Capabilities.KubeVersion.Version) }}
    matchConditions:
      - name: has-devices-or-a-launcher
        expression: >-
          has(object.spec.resourceClaims) || object.spec.containers.exists(c,
          (has(c.resources) && has(c.resources.limits) && c.resources.limits.exists(name, name.contains('/'))) ||
          ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word,
          word.matches('(mpi|orte|prte|horovod|torch)run|mpiexec|deepspeed|[.]distributed[.]|accelerate|colossalai|tune')))
    {{- end }}
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}
  {{- $earlier = append $earlier .label }}
  {{- end }}
{{- end }}
