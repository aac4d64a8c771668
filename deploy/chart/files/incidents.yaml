# The Incident resource; docs/incidents.md explains it, and monitor/incidents/v1.py has the same fields.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: incidents.jobwarden.io
spec:
  group: jobwarden.io
  scope: Namespaced
  names: {kind: Incident, listKind: IncidentList, plural: incidents, singular: incident}
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: Kind, type: string, jsonPath: .spec.job.kind}
        - {name: Job, type: string, jsonPath: .spec.job.name}
        - {name: Cause, type: string, jsonPath: .spec.cause}
        - {name: Confidence, type: string, jsonPath: .spec.confidence}
        - {name: Outcome, type: string, jsonPath: .spec.outcome}
        - {name: GPU-hours, type: number, jsonPath: .spec.cost.lostGpuHours}
        - {name: Age, type: date, jsonPath: .spec.noticedAt}
        - {name: Pod, type: string, jsonPath: .spec.culprit.pod, priority: 1}
        - {name: Node, type: string, jsonPath: .spec.culprit.node, priority: 1}
        - {name: Team, type: string, jsonPath: .spec.job.team, priority: 1}
      schema:
        openAPIV3Schema:
          description: One spell of failure of a training job, written by jobwarden. It outlives the job.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [number, job, cause, confidence, outcome, beganAt, noticedAt, updatedAt, cost, findings]
              properties:
                number: {type: integer, minimum: 0, description: Its place among the job's incidents.}
                job:
                  type: object
                  required: [kind, name, uid]
                  properties:
                    kind: {type: string, maxLength: 63}
                    name: {type: string, maxLength: 253}
                    uid: {type: string, maxLength: 63}
                    apiVersion: {type: string}
                    objectKind: {type: string, description: "The Kubernetes kind, where `kind` is our name for it."}
                    resource: {type: string}
                    runsAs: {type: string, description: The kind that makes its pods.}
                    team: {type: string, maxLength: 630}
                    phase: {type: string}
                    gpus: {type: integer, minimum: 0, description: The most that it held while failing.}
                    restarts: {type: integer, minimum: 0}
                    startedAt: {type: string, format: date-time}
                    heldUntil: {type: string, format: date-time}
                cause: {type: string, maxLength: 63, description: The root cause; see `jobwarden explain`.}
                confidence: {type: string, enum: [confirmed, suspected]}
                outcome:
                  type: string
                  enum: [open, recovered, restarted, stopped, failed, finished, suspended, deleted]
                beganAt: {type: string, format: date-time, description: Since when the job did nothing useful.}
                noticedAt: {type: string, format: date-time}
                updatedAt: {type: string, format: date-time, description: The cost holds as of then.}
                endedAt: {type: string, format: date-time}
                cost:
                  type: object
                  required: [lostGpuHours, gpuSeconds]
                  properties:
                    lostGpuHours: {type: number, minimum: 0, description: 0 for a suspicion.}
                    gpuSeconds: {type: number, minimum: 0, description: "Held while failing, proven or not."}
                    avoidableGpuSeconds: {type: number, minimum: 0, description: What enforcing would have saved.}
                    gpus: {type: integer, minimum: 0, description: Held by the failing job at updatedAt.}
                culprit:
                  type: object
                  required: [pod]
                  properties:
                    pod: {type: string, maxLength: 253}
                    node: {type: string, maxLength: 253}
                    rank: {type: integer}
                    location:
                      type: object
                      properties: {file: {type: string}, line: {type: integer}, function: {type: string}}
                findings:
                  description: The root cause first.
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [code, severity, message, help, retry]
                    properties:
                      code: {type: string}
                      severity: {type: string}
                      message: {type: string}
                      help: {type: string}
                      retry: {type: string}
                      since: {type: string, format: date-time}
                      proof:
                        type: object
                        properties: {name: {type: string}, words: {type: string}}
                      evidence:
                        description: Lines of the job's logs and status, with secrets masked by pattern.
                        type: array
                        items:
                          type: object
                          properties:
                            source: {type: string}
                            text: {type: string}
                            time: {type: string, format: date-time}
                veto: {type: string, description: Why the failure is only suspected.}
                progress:
                  type: object
                  properties:
                    step: {type: number}
                    highestStep: {type: number}
                    firstAt: {type: string, format: date-time}
                    lastAt: {type: string, format: date-time}
                decision:
                  description: What the policy wanted. It is a record, and never read to decide anything.
                  type: object
                  properties:
                    action: {type: string}
                    planned: {type: string}
                    rule: {type: string}
                    reason: {type: string}
                    dueAt: {type: string, format: date-time}
                    enforced: {type: boolean}
                    excluded: {type: boolean}
                    announced: {type: boolean}
                actions:
                  type: array
                  items:
                    type: object
                    properties:
                      action: {type: string}
                      rule: {type: string}
                      outcome: {type: string}
                      time: {type: string, format: date-time}
                undo: {type: string, description: "The command that undoes the last action, or why there is none."}
                timeline:
                  type: array
                  items:
                    type: object
                    properties:
                      time: {type: string, format: date-time}
                      kind: {type: string}
                      label: {type: string}
