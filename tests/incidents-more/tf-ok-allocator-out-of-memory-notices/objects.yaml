apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-04-23T13:26:38Z'
    generation: 1
    name: segmenter
    namespace: vision
    resourceVersion: '3030228'
    uid: 6657226e-f575-4708-851b-7a297ca066b2
  spec:
    tfReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /app/fit.py
              env:
              - name: PYTHONUNBUFFERED
                value: '1'
              image: registry.example.com/ml/train:2.4
              name: tensorflow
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
    - lastTransitionTime: '2026-04-23T13:26:38Z'
      lastUpdateTime: '2026-04-23T13:26:38Z'
      message: TFJob vision/segmenter is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-23T13:26:50Z'
      lastUpdateTime: '2026-04-23T13:26:50Z'
      message: TFJob vision/segmenter is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-04-23T13:26:38Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: segmenter
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: segmenter-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: segmenter
      uid: 6657226e-f575-4708-851b-7a297ca066b2
    resourceVersion: '3464748'
    uid: 90345d80-cd54-4b14-af28-914d423228cc
  spec:
    containers:
    - command:
      - python
      - /app/fit.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["segmenter-worker-0.vision.svc:2222","segmenter-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/train:2.4
      name: tensorflow
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-14
    restartPolicy: OnFailure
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
    - lastTransitionTime: '2026-04-23T13:26:39Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-23T13:26:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-23T13:26:46Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-23T13:26:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://259d54d8b398dd547b7ecd6f46bdc0187c47ebc50018fac5da7d5e3bb13a0f44
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-23T13:26:46Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.133
    qosClass: Guaranteed
    startTime: '2026-04-23T13:26:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: segmenter
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: segmenter-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: segmenter
      uid: 6657226e-f575-4708-851b-7a297ca066b2
    resourceVersion: '5372214'
    uid: 8788cad4-2153-4696-ae94-6236bff8ea4d
  spec:
    containers:
    - command:
      - python
      - /app/fit.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["segmenter-worker-0.vision.svc:2222","segmenter-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/ml/train:2.4
      name: tensorflow
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-17
    restartPolicy: OnFailure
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
    - lastTransitionTime: '2026-04-23T13:26:39Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-23T13:26:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-23T13:26:46Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-23T13:26:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6daef751a5f237ff0027bcb4b997a283b0aed2633245b6198a70192bb113be32
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-23T13:26:46Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.172
    qosClass: Guaranteed
    startTime: '2026-04-23T13:26:39Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: segmenter-worker-0
    namespace: vision
    uid: 90345d80-cd54-4b14-af28-914d423228cc
  kind: Event
  lastTimestamp: '2026-04-23T13:26:39Z'
  message: Successfully assigned vision/segmenter-worker-0 to node-14
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    name: segmenter-worker-0.21c9800a6bbcb294
    namespace: vision
    uid: 05a3755a-6bb1-4feb-b2b2-101b36ea6e33
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:39Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: segmenter
    namespace: vision
    uid: 6657226e-f575-4708-851b-7a297ca066b2
  kind: Event
  lastTimestamp: '2026-04-23T13:26:39Z'
  message: 'Created pod: segmenter-worker-0'
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    name: segmenter.11dee9a8bdf21b97
    namespace: vision
    uid: ae48c92b-d971-474d-b107-ecf3d51258e3
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: segmenter-worker-1
    namespace: vision
    uid: 8788cad4-2153-4696-ae94-6236bff8ea4d
  kind: Event
  lastTimestamp: '2026-04-23T13:26:39Z'
  message: Successfully assigned vision/segmenter-worker-1 to node-17
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    name: segmenter-worker-1.d1dbd30bdceee9b7
    namespace: vision
    uid: 28fb3a1f-ecf2-4b49-9b87-89b49607331f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:39Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: segmenter
    namespace: vision
    uid: 6657226e-f575-4708-851b-7a297ca066b2
  kind: Event
  lastTimestamp: '2026-04-23T13:26:39Z'
  message: 'Created pod: segmenter-worker-1'
  metadata:
    creationTimestamp: '2026-04-23T13:26:39Z'
    name: segmenter.9612fce0f68667b9
    namespace: vision
    uid: c34f9dad-79dd-43df-870d-9d9cbfb67cd9
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-0
    namespace: vision
    uid: 90345d80-cd54-4b14-af28-914d423228cc
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-0.8bc02c62184a3081
    namespace: vision
    uid: d078b2f9-0ff2-4ebf-bf6e-6dab466fd70a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-0
    namespace: vision
    uid: 90345d80-cd54-4b14-af28-914d423228cc
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-0.b4e8a2aed209633f
    namespace: vision
    uid: 0a736531-85d0-4dad-b2cb-f3323d103e89
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-0
    namespace: vision
    uid: 90345d80-cd54-4b14-af28-914d423228cc
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-0.d5fe5218c71e4d96
    namespace: vision
    uid: fa61e1ed-1e6e-4160-ae9f-103a7b87b4d6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-1
    namespace: vision
    uid: 8788cad4-2153-4696-ae94-6236bff8ea4d
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-1.9506def3eb6e66c4
    namespace: vision
    uid: 0f1aefb3-7b86-4f32-94db-4ddf2d675757
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-1
    namespace: vision
    uid: 8788cad4-2153-4696-ae94-6236bff8ea4d
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-1.8a651b8d08413758
    namespace: vision
    uid: 0c7a4b9b-6d94-4adc-add5-812613063af1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-23T13:26:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: segmenter-worker-1
    namespace: vision
    uid: 8788cad4-2153-4696-ae94-6236bff8ea4d
  kind: Event
  lastTimestamp: '2026-04-23T13:26:46Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-04-23T13:26:46Z'
    name: segmenter-worker-1.929ddfdf09cec09a
    namespace: vision
    uid: aced0a76-7389-490e-a692-cf4b04f1fc83
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
kind: List
metadata:
  resourceVersion: ''
