apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-19T10:24:44Z'
    generation: 1
    name: dist-mnist
    namespace: default
    resourceVersion: '9073695'
    uid: 6f46fb96-df7e-4061-a0e6-51afab4290db
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /app/mnist.py
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T10:24:44Z'
      lastUpdateTime: '2026-04-19T10:24:44Z'
      message: PyTorchJob dist-mnist is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    replicaStatuses: {}
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-04-19T10:24:44Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: dist-mnist
    namespace: default
    uid: 6f46fb96-df7e-4061-a0e6-51afab4290db
  kind: Event
  lastTimestamp: '2026-04-19T10:46:35Z'
  message: 'Error creating: admission webhook "mpod.kb.io" denied the request: Internal error occurred: the spec replicas
    field ".spec.pytorchReplicaSpecs.Worker.replicas" does not exist'
  metadata:
    creationTimestamp: '2026-04-19T10:24:44Z'
    name: dist-mnist.278f09db05d25007
    namespace: default
    uid: f7b8dcac-d110-4b73-a336-9b59a2d0999e
  reason: FailedCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
