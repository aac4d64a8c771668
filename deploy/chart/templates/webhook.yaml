{{- if include "jobwarden.servesWebhooks" . }}
{{- $name := printf "%s-webhook" (include "jobwarden.fullname" .) }}
{{- $host := printf "%s.%s.svc" $name .Release.Namespace }}
{{- $metadata := include "jobwarden.metadata" (dict "root" . "suffix" "-webhook") }}
{{- $tls := include "jobwarden.certificate" . | fromYaml }}
apiVersion: v1
kind: Service
metadata: {{- $metadata | nindent 2 }}
spec:
  selector: {{- include "jobwarden.selectorLabels" . | nindent 4 }}
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
{{- if .Values.webhook.certManager }}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {{- $metadata | nindent 2 }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- $metadata | nindent 2 }}
spec:
  secretName: {{ $name }}
  dnsNames: [{{ $host }}]
  issuerRef: {kind: Issuer, name: {{ $name }}}
{{- else }}
---
apiVersion: v1
kind: Secret
type: kubernetes.io/tls
metadata: {{- $metadata | nindent 2 }}
data: {{- toYaml $tls | nindent 2 }}
{{- end }}
{{- if .Values.webhook.enabled }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: {{ include "jobwarden.clusterName" . }}
  labels: {{- include "jobwarden.labels" . | nindent 4 }}
  {{- if .Values.webhook.certManager }}
  annotations:
    cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ $name }}
  {{- end }}
webhooks:
  - name: check.jobwarden.io
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: {{ .Values.webhook.timeoutSeconds }}
    clientConfig:
      service: {name: {{ $name }}, namespace: {{ .Release.Namespace | quote }}, path: /validate}
      {{- with get $tls "ca.crt" }}
      caBundle: {{ . }}
      {{- end }}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, {{ .Release.Namespace | quote }}]}
        {{- with .Values.namespaces }}
        - {key: kubernetes.io/metadata.name, operator: In, values: {{ toJson . }}}
        {{- end }}
    rules:
      {{- range (.Files.Get "files/webhooks.yaml" | fromYaml).jobs }}
      - {apiGroups: {{ toJson .apiGroups }}, apiVersions: ["*"], resources: {{ toJson .resources }}, operations: [CREATE, UPDATE]}
      {{- end }}
{{- end }}
{{- end }}
