{{/* The pod template of one shard. Takes a dict: root, shard and persistent. */}}
{{- define "jobwarden.pod" -}}
{{- $shard := .shard }}
{{- $persistent := .persistent }}
{{- with .root -}}
metadata:
  labels:
    {{- include "jobwarden.labels" . | nindent 4 }}
    jobwarden.io/shard: {{ $shard | quote }}
    {{- with .Values.podLabels }}{{ toYaml . | nindent 4 }}{{ end }}
  {{- with .Values.podAnnotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  serviceAccountName: {{ include "jobwarden.serviceAccount" . }}
  enableServiceLinks: false
  securityContext: {{- toYaml .Values.podSecurityContext | nindent 4 }}
  {{- range $key, $value := pick .Values "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
  {{- if $value }}{{ dict $key $value | toYaml | nindent 2 }}{{ end }}
  {{- end }}
  {{- if not .Values.affinity }}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {{- include "jobwarden.selectorLabels" . | nindent 16 }}
  {{- end }}
  containers:
    - name: jobwarden
      image: {{ include "jobwarden.image" . | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      args:
        - run
        - --name={{ include "jobwarden.fullname" . }}
        - --config=/etc/jobwarden/config.yaml
        - --state-dir=/var/lib/jobwarden
        - --listen=0.0.0.0:9477
        {{- /* The page shows tenants' logs. On loopback, only a port-forward reaches it. */}}
        - --ui-listen=127.0.0.1:9478
        {{- with .Values.pageUrl }}
        - {{ printf "--ui-url=%s" . | quote }}
        {{- end }}
        - --log-level={{ .Values.logLevel }}
        {{- range .Values.namespaces }}
        - --namespace={{ . }}
        {{- end }}
        {{- $total := int (ternary .Values.shards .Values.previousShards (lt $shard (int .Values.shards))) }}
        {{- if gt $total 1 }}
        - --shard={{ $shard }}/{{ $total }}
        {{- end }}
        {{- if include "jobwarden.servesWebhooks" . }}
        - --webhook-listen=0.0.0.0:9443
        - --webhook-cert-dir=/etc/jobwarden-tls
        {{- if .Values.webhook.denyErrors }}
        - --webhook-deny-errors
        {{- end }}
        {{- end }}
        {{- with .Values.extraArgs }}{{ toYaml . | nindent 8 }}{{ end }}
      {{- with .Values.extraEnv }}
      env: {{- toYaml . | nindent 8 }}
      {{- end }}
      ports:
        - {name: metrics, containerPort: 9477}
        {{- if include "jobwarden.servesWebhooks" . }}
        - {name: webhook, containerPort: 9443}
        {{- end }}
      startupProbe:
        httpGet: {path: /healthz, port: metrics}
        periodSeconds: 2
        timeoutSeconds: 5
        failureThreshold: 90
      livenessProbe:
        httpGet: {path: /healthz, port: metrics}
        timeoutSeconds: 5
        failureThreshold: 6
      readinessProbe:
        httpGet: {path: /readyz, port: metrics}
        periodSeconds: 5
        timeoutSeconds: 5
      resources: {{- toYaml .Values.resources | nindent 8 }}
      securityContext: {{- toYaml .Values.securityContext | nindent 8 }}
      volumeMounts:
        - {name: config, mountPath: /etc/jobwarden, readOnly: true}
        - {name: state, mountPath: /var/lib/jobwarden}
        - {name: tmp, mountPath: /tmp}
        {{- if include "jobwarden.servesWebhooks" . }}
        - {name: tls, mountPath: /etc/jobwarden-tls, readOnly: true}
        {{- end }}
        {{- with .Values.extraVolumeMounts }}{{ toYaml . | nindent 8 }}{{ end }}
  volumes:
    {{- /* No checksum annotation rolls the pods: the daemon re-reads the file, and so can refuse a bad one. */}}
    - name: config
      configMap: {name: {{ include "jobwarden.fullname" . }}}
    - name: tmp
      emptyDir: {}
    {{- if not $persistent }}
    - name: state
      emptyDir: {}
    {{- end }}
    {{- if include "jobwarden.servesWebhooks" . }}
    - name: tls
      secret: {secretName: {{ include "jobwarden.fullname" . }}-webhook}
    {{- end }}
    {{- with .Values.extraVolumes }}{{ toYaml . | nindent 4 }}{{ end }}
{{- end }}
{{- end }}
