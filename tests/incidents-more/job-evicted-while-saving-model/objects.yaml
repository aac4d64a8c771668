apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-05T12:42:32Z'
    generation: 1
    name: falcon-7b-modeller
    namespace: tuning
    resourceVersion: '8297432'
    uid: d6360538-d59c-4a4f-88ba-14a29210845a
  spec:
    backoffLimit: 0
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d6360538-d59c-4a4f-88ba-14a29210845a
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: d6360538-d59c-4a4f-88ba-14a29210845a
          batch.kubernetes.io/job-name: falcon-7b-modeller
          controller-uid: d6360538-d59c-4a4f-88ba-14a29210845a
          job-name: falcon-7b-modeller
      spec:
        containers:
        - command:
          - python
          - /app/train.py
          - --output_dir
          - /model/trained
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          image: registry.example.com/ml/train:2.4
          name: model
          resources:
            limits:
              cpu: '8'
              ephemeral-storage: 5Gi
              memory: 64Gi
              nvidia.com/gpu: '1'
          volumeMounts:
          - mountPath: /dev/shm
            name: shm
          - mountPath: /data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
  status:
    conditions:
    - lastProbeTime: '2026-04-05T13:15:55Z'
      lastTransitionTime: '2026-04-05T13:15:55Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-04-05T13:15:55Z'
      lastTransitionTime: '2026-04-05T13:15:55Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-04-05T12:42:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-05T12:42:33Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: d6360538-d59c-4a4f-88ba-14a29210845a
      batch.kubernetes.io/job-name: falcon-7b-modeller
      controller-uid: d6360538-d59c-4a4f-88ba-14a29210845a
      job-name: falcon-7b-modeller
    name: falcon-7b-modeller-496nk
    namespace: tuning
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: falcon-7b-modeller
      uid: d6360538-d59c-4a4f-88ba-14a29210845a
    resourceVersion: '9353864'
    uid: f0238c10-414b-4895-acbf-30d10895846c
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      - --output_dir
      - /model/trained
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: model
      resources:
        limits:
          cpu: '8'
          ephemeral-storage: 5Gi
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          ephemeral-storage: 5Gi
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-05T12:42:33Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-05T13:15:53Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-05T13:15:53Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-05T12:42:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cd42781d032caae23001cadab00f389dac0bde0e7ec6b4b36d2280a3e0925252
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: model
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://cd42781d032caae23001cadab00f389dac0bde0e7ec6b4b36d2280a3e0925252
          exitCode: 137
          finishedAt: '2026-04-05T13:15:53Z'
          reason: Error
          startedAt: '2026-04-05T12:42:40Z'
    hostIP: 10.0.8.11
    message: 'Pod ephemeral local storage usage exceeds the total limit of containers 5Gi. '
    phase: Failed
    podIP: 10.42.4.20
    qosClass: Guaranteed
    reason: Evicted
    startTime: '2026-04-05T12:42:33Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T12:42:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T12:42:33Z'
  message: Successfully assigned tuning/falcon-7b-modeller-496nk to node-13
  metadata:
    creationTimestamp: '2026-04-05T12:42:33Z'
    name: falcon-7b-modeller-496nk.86bec94bafbf4040
    namespace: tuning
    uid: a719173d-ee5e-486f-bf7a-3280670bdc38
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T12:42:33Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: falcon-7b-modeller
    namespace: tuning
    uid: d6360538-d59c-4a4f-88ba-14a29210845a
  kind: Event
  lastTimestamp: '2026-04-05T12:42:33Z'
  message: 'Created pod: falcon-7b-modeller-496nk'
  metadata:
    creationTimestamp: '2026-04-05T12:42:33Z'
    name: falcon-7b-modeller.189913236509dacb
    namespace: tuning
    uid: a34ce115-0f1e-4f3f-a57c-c970ed7b2c73
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T12:42:40Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{model}
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T12:42:40Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-05T12:42:40Z'
    name: falcon-7b-modeller-496nk.e11479e21c4b6860
    namespace: tuning
    uid: 11f2118b-7e69-42e6-906e-54e90bf04b44
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T12:42:40Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{model}
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T12:42:40Z'
  message: 'Created container: model'
  metadata:
    creationTimestamp: '2026-04-05T12:42:40Z'
    name: falcon-7b-modeller-496nk.2fd9c7591d90e445
    namespace: tuning
    uid: dc2ab20e-1d7a-4a2d-a7d3-2869bcb23a9f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T12:42:40Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{model}
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T12:42:40Z'
  message: Started container model
  metadata:
    creationTimestamp: '2026-04-05T12:42:40Z'
    name: falcon-7b-modeller-496nk.766af73232cd201a
    namespace: tuning
    uid: c9e85e5a-7ec2-465b-b9a5-90288c864211
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T13:15:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T13:15:42Z'
  message: 'Pod ephemeral local storage usage exceeds the total limit of containers 5Gi. '
  metadata:
    creationTimestamp: '2026-04-05T13:15:42Z'
    name: falcon-7b-modeller-496nk.cbe032acf31b3a2b
    namespace: tuning
    uid: e5085854-bd5b-49aa-a3c4-20571e9bb2b4
  reason: Evicted
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T13:15:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{model}
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T13:15:42Z'
  message: Stopping container model
  metadata:
    creationTimestamp: '2026-04-05T13:15:42Z'
    name: falcon-7b-modeller-496nk.08d3dbdbdcae5259
    namespace: tuning
    uid: 52fbf755-52a9-42a4-bbd9-74f19461c759
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T13:15:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: falcon-7b-modeller-496nk
    namespace: tuning
    uid: f0238c10-414b-4895-acbf-30d10895846c
  kind: Event
  lastTimestamp: '2026-04-05T13:15:52Z'
  message: Container runtime did not kill the pod within specified grace period.
  metadata:
    creationTimestamp: '2026-04-05T13:15:52Z'
    name: falcon-7b-modeller-496nk.4b4d5c001441aa57
    namespace: tuning
    uid: bd67c561-757b-4c84-9045-921ed6e96f4c
  reason: ExceededGracePeriod
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-05T13:15:55Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: falcon-7b-modeller
    namespace: tuning
    uid: d6360538-d59c-4a4f-88ba-14a29210845a
  kind: Event
  lastTimestamp: '2026-04-05T13:15:55Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-04-05T13:15:55Z'
    name: falcon-7b-modeller.a259b8e6a75f1130
    namespace: tuning
    uid: acb6c40a-edd0-4f0d-a1c0-a891ce28edd6
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
