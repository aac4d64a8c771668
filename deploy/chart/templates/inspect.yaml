{{- /* The right to add an ephemeral container is the right to run anything in any pod. This policy narrows it to the probe. */}}
{{- if include "jobwarden.inspecting" . }}
{{- if semverCompare "<1.30.0-0" .Capabilities.KubeVersion.Version }}
{{- fail "inspect.enabled needs Kubernetes 1.30 or later, whose ValidatingAdmissionPolicy limits the right that it grants" }}
{{- end }}
{{- $name := printf "%s-inspect" (include "jobwarden.clusterName" .) }}
{{- $account := printf "system:serviceaccount:%s:%s" .Release.Namespace (include "jobwarden.serviceAccount" .) }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "jobwarden.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [pods/ephemeralcontainers]}
  matchConditions:
    - name: jobwarden
      expression: {{ printf "request.userInfo.username == %q" $account | quote }}
  variables:
    - name: added
      expression: >-
        object.spec.?ephemeralContainers.orValue([]).filter(c,
          !oldObject.spec.?ephemeralContainers.orValue([]).exists(old, old.name == c.name))
  validations:
    - message: jobwarden may add only its own image
      expression: {{ printf "variables.added.all(c, c.image == %q)" (include "jobwarden.probeImage" .) | quote }}
    - message: jobwarden may run only its probe
      expression: >-
        variables.added.all(c, c.name.startsWith('jobwarden-probe-') && !has(c.command) && has(c.args)
          && size(c.args) == 3 && c.args[0] == 'probe' && c.args[1] == '--for' && c.args[2].matches('^[0-9]{1,4}s$'))
    {{- /* Any of these could make Python import another program. */}}
    - message: a probe takes no environment, volume, working directory or terminal
      expression: >-
        variables.added.all(c, !has(c.env) && !has(c.envFrom) && !has(c.volumeMounts) && !has(c.volumeDevices)
          && !has(c.workingDir) && !c.?stdin.orValue(false) && !c.?tty.orValue(false)
          && c.?terminationMessagePath.orValue('/dev/termination-log') == '/dev/termination-log')
    - message: a probe gains no right but SYS_PTRACE
      expression: >-
        variables.added.all(c, has(c.securityContext)
          && c.securityContext.?capabilities.?add.orValue([]).all(each, each == 'SYS_PTRACE')
          && !c.securityContext.?privileged.orValue(false)
          && !c.securityContext.?allowPrivilegeEscalation.orValue(true)
          && c.securityContext.?procMount.orValue('Default') == 'Default'
          && c.securityContext.?seccompProfile.?type.orValue('RuntimeDefault') == 'RuntimeDefault'
          && !has(c.securityContext.appArmorProfile) && !has(c.securityContext.seLinuxOptions)
          && !has(c.securityContext.windowsOptions))
    - message: a probe must not see the processes of a node
      expression: "!object.spec.?hostPID.orValue(false)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels: {{- include "jobwarden.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- if .Values.rbac.create }}
{{- include "jobwarden.grant" (dict "root" . "name" "inspect" "namespaces" .Values.namespaces) }}
{{- end }}
{{- end }}
