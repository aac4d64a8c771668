apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-10-18T02:27:06Z'
    generation: 1
    name: mnist-dist
    namespace: team-a
    resourceVersion: '7872055'
    uid: b9dd0e5d-d344-4908-aa75-7d048c7ab6b4
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /opt/model.py
              image: registry.example.com/ml/mnist-train:7
              name: tensorflow
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
            serviceAccountName: default-editor
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /opt/model.py
              image: registry.example.com/ml/mnist-train:7
              name: tensorflow
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
            serviceAccountName: default-editor
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /opt/model.py
              image: registry.example.com/ml/mnist-train:7
              name: tensorflow
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
            serviceAccountName: default-editor
  status:
    conditions:
    - lastTransitionTime: '2026-10-18T02:27:06Z'
      lastUpdateTime: '2026-10-18T02:27:06Z'
      message: TFJob team-a/mnist-dist is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Chief: {}
      PS: {}
      Worker: {}
    startTime: '2026-10-18T02:27:06Z'
- apiVersion: v1
  count: 18
  firstTimestamp: '2026-10-18T02:27:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: mnist-dist
    namespace: team-a
    uid: b9dd0e5d-d344-4908-aa75-7d048c7ab6b4
  kind: Event
  lastTimestamp: '2026-10-18T02:38:06Z'
  message: 'Error creating: pods "mnist-dist-chief-0" is forbidden: error looking up service account team-a/default-editor:
    serviceaccount "default-editor" not found'
  metadata:
    creationTimestamp: '2026-10-18T02:27:07Z'
    name: mnist-dist.18df7ea5c9c9a43b
    namespace: team-a
    resourceVersion: '7873121'
    uid: 774bcd3c-4ba9-4b22-906f-72f7a130de21
  reason: FailedCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
