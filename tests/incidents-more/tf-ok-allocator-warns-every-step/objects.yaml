apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-20T16:12:54Z'
    generation: 1
    name: unet-mwms
    namespace: vision
    resourceVersion: '6417320'
    uid: f22d8537-49b3-4698-9ba7-791d25ef738a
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
              - train.py
              image: registry.example.com/cv/keras:tf1.14
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-20T16:12:54Z'
      lastUpdateTime: '2026-08-20T16:12:54Z'
      message: TFJob vision/unet-mwms is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-20T16:13:04Z'
      lastUpdateTime: '2026-08-20T16:13:04Z'
      message: TFJob vision/unet-mwms is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-08-20T16:12:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:12:55Z'
    labels:
      training.kubeflow.org/job-name: unet-mwms
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: unet-mwms-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: unet-mwms
      uid: f22d8537-49b3-4698-9ba7-791d25ef738a
    resourceVersion: '6418489'
    uid: cfaba963-4c4b-4499-8467-faff8939a6e8
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["unet-mwms-worker-0.vision.svc:2222","unet-mwms-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/cv/keras:tf1.14
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:13:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:13:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5751f47360e7d3f045d080af5cc6683b8c1d4870267652797d6ed94f27ba1ed1
      image: registry.example.com/cv/keras:tf1.14
      imageID: registry.example.com/cv/keras@sha256:8ecfbc1880dc400d9e2ba4bf0566418972618217d534b67627e87fef6bc12417
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T16:13:03Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.220
    qosClass: Guaranteed
    startTime: '2026-08-20T16:12:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:12:55Z'
    labels:
      training.kubeflow.org/job-name: unet-mwms
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: unet-mwms-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: unet-mwms
      uid: f22d8537-49b3-4698-9ba7-791d25ef738a
    resourceVersion: '6419704'
    uid: 0d8930f5-588c-406c-8568-cf15f95cbc86
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["unet-mwms-worker-0.vision.svc:2222","unet-mwms-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/cv/keras:tf1.14
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:13:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:13:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:12:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://22110c6baebe7c22f3c0fb34b470612d739e7607cbe2b12592dbefc1c6a0fc18
      image: registry.example.com/cv/keras:tf1.14
      imageID: registry.example.com/cv/keras@sha256:8ecfbc1880dc400d9e2ba4bf0566418972618217d534b67627e87fef6bc12417
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T16:13:04Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.158
    qosClass: Guaranteed
    startTime: '2026-08-20T16:12:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:12:55Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: unet-mwms
    namespace: vision
    uid: f22d8537-49b3-4698-9ba7-791d25ef738a
  kind: Event
  lastTimestamp: '2026-08-20T16:12:55Z'
  message: 'Created pod: unet-mwms-worker-0'
  metadata:
    creationTimestamp: '2026-08-20T16:12:55Z'
    name: unet-mwms.18cd8f7892e3fb40
    namespace: vision
    resourceVersion: '6417611'
    uid: 4d2df04a-bbc6-46e0-930c-75c78c82029e
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:12:55Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: unet-mwms
    namespace: vision
    uid: f22d8537-49b3-4698-9ba7-791d25ef738a
  kind: Event
  lastTimestamp: '2026-08-20T16:12:55Z'
  message: 'Created pod: unet-mwms-worker-1'
  metadata:
    creationTimestamp: '2026-08-20T16:12:55Z'
    name: unet-mwms.18cd8f788e981166
    namespace: vision
    resourceVersion: '6417961'
    uid: f377d503-9bc2-4729-b022-cdcb00994b7f
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:12:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-0
    namespace: vision
    uid: cfaba963-4c4b-4499-8467-faff8939a6e8
  kind: Event
  lastTimestamp: '2026-08-20T16:12:56Z'
  message: Successfully assigned vision/unet-mwms-worker-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-08-20T16:12:56Z'
    name: unet-mwms-worker-0.18cd8f78d5391b87
    namespace: vision
    resourceVersion: '6418003'
    uid: 8be13bd3-ed55-48be-94d3-6dd4a89e23eb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:12:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-1
    namespace: vision
    uid: 0d8930f5-588c-406c-8568-cf15f95cbc86
  kind: Event
  lastTimestamp: '2026-08-20T16:12:56Z'
  message: Successfully assigned vision/unet-mwms-worker-1 to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-20T16:12:56Z'
    name: unet-mwms-worker-1.18cd8f78c772e6dd
    namespace: vision
    resourceVersion: '6418816'
    uid: 3fcaf860-03e0-4a8f-965c-7d2d9348760a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-0
    namespace: vision
    uid: cfaba963-4c4b-4499-8467-faff8939a6e8
  kind: Event
  lastTimestamp: '2026-08-20T16:13:03Z'
  message: Container image "registry.example.com/cv/keras:tf1.14" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T16:13:03Z'
    name: unet-mwms-worker-0.18cd8f7a76ce56f8
    namespace: vision
    resourceVersion: '6418274'
    uid: 91ec8d85-849b-4469-83cd-71df6e58e193
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-0
    namespace: vision
    uid: cfaba963-4c4b-4499-8467-faff8939a6e8
  kind: Event
  lastTimestamp: '2026-08-20T16:13:03Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-20T16:13:03Z'
    name: unet-mwms-worker-0.18cd8f7a66cd9b53
    namespace: vision
    resourceVersion: '6418295'
    uid: 8ca00e5a-38f0-4a2c-a0e6-17a2e8b47556
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-0
    namespace: vision
    uid: cfaba963-4c4b-4499-8467-faff8939a6e8
  kind: Event
  lastTimestamp: '2026-08-20T16:13:03Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-20T16:13:03Z'
    name: unet-mwms-worker-0.18cd8f7a82802ae7
    namespace: vision
    resourceVersion: '6418432'
    uid: 03cbfecc-5f3f-4a77-ba87-dc2e4a371b43
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-1
    namespace: vision
    uid: 0d8930f5-588c-406c-8568-cf15f95cbc86
  kind: Event
  lastTimestamp: '2026-08-20T16:13:04Z'
  message: Container image "registry.example.com/cv/keras:tf1.14" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T16:13:04Z'
    name: unet-mwms-worker-1.18cd8f7ab2e8e026
    namespace: vision
    resourceVersion: '6419111'
    uid: 3c7886de-5a94-4414-9331-09ac0050aa65
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-1
    namespace: vision
    uid: 0d8930f5-588c-406c-8568-cf15f95cbc86
  kind: Event
  lastTimestamp: '2026-08-20T16:13:04Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-20T16:13:04Z'
    name: unet-mwms-worker-1.18cd8f7abc01b18b
    namespace: vision
    resourceVersion: '6419349'
    uid: fff8208b-ac47-4de8-af36-0e346ac65adf
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:13:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-mwms-worker-1
    namespace: vision
    uid: 0d8930f5-588c-406c-8568-cf15f95cbc86
  kind: Event
  lastTimestamp: '2026-08-20T16:13:04Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-20T16:13:04Z'
    name: unet-mwms-worker-1.18cd8f7ab70654e7
    namespace: vision
    resourceVersion: '6419414'
    uid: 18bbc3ec-7c6b-4ea7-b5a3-aacc9695b8d7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
kind: List
metadata:
  resourceVersion: ''
