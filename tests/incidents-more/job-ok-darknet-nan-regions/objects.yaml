apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-27T09:24:57Z'
    generation: 1
    name: yolov3-signs
    namespace: detect
    resourceVersion: '4505346'
    uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
          batch.kubernetes.io/job-name: yolov3-signs
          controller-uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
          job-name: yolov3-signs
      spec:
        containers:
        - command:
          - ./darknet
          - detector
          - train
          - cfg/signs.data
          - cfg/yolov3.cfg
          - /mnt/data/yolov3.backup
          - -gpus
          - 0,1
          image: registry.example.com/cv/darknet:cuda11
          name: darknet
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: signs
  status:
    active: 1
    ready: 1
    startTime: '2026-11-27T09:24:57Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T09:24:57Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: yolov3-signs-
    labels:
      batch.kubernetes.io/controller-uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
      batch.kubernetes.io/job-name: yolov3-signs
      controller-uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
      job-name: yolov3-signs
    name: yolov3-signs-5n6ks
    namespace: detect
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: yolov3-signs
      uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
    resourceVersion: '4506635'
    uid: 1db75303-4f24-4407-8336-6252dc905ce2
  spec:
    containers:
    - command:
      - ./darknet
      - detector
      - train
      - cfg/signs.data
      - cfg/yolov3.cfg
      - /mnt/data/yolov3.backup
      - -gpus
      - 0,1
      image: registry.example.com/cv/darknet:cuda11
      imagePullPolicy: IfNotPresent
      name: darknet
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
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
    - name: data
      persistentVolumeClaim:
        claimName: signs
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:25:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:24:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:25:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:25:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:24:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://11279f8ca2cf3cd741551b99720467396695d477b1ac91d26367730a09c733bb
      image: registry.example.com/cv/darknet:cuda11
      imageID: registry.example.com/cv/darknet@sha256:768abadd6d2839d3797d459c210188a646d85da419f33cb86c170124213f62de
      lastState: {}
      name: darknet
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T09:25:06Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.238
    qosClass: Guaranteed
    startTime: '2026-11-27T09:24:58Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:24:57Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: yolov3-signs
    namespace: detect
    uid: 5930640f-bb1b-4aea-945c-2ecb3796b069
  kind: Event
  lastTimestamp: '2026-11-27T09:24:57Z'
  message: 'Created pod: yolov3-signs-5n6ks'
  metadata:
    creationTimestamp: '2026-11-27T09:24:57Z'
    name: yolov3-signs.18ebdca982fca800
    namespace: detect
    resourceVersion: '4505551'
    uid: ef4f49c3-f938-4ecc-b7f8-246382200e08
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:24:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolov3-signs-5n6ks
    namespace: detect
    uid: 1db75303-4f24-4407-8336-6252dc905ce2
  kind: Event
  lastTimestamp: '2026-11-27T09:24:58Z'
  message: Successfully assigned detect/yolov3-signs-5n6ks to gpu-node-13
  metadata:
    creationTimestamp: '2026-11-27T09:24:58Z'
    name: yolov3-signs-5n6ks.18ebdca9bc8db8b2
    namespace: detect
    resourceVersion: '4505720'
    uid: 8d2135b2-4bcd-4ae1-bd92-ae9d206e706f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:25:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolov3-signs-5n6ks
    namespace: detect
    uid: 1db75303-4f24-4407-8336-6252dc905ce2
  kind: Event
  lastTimestamp: '2026-11-27T09:25:06Z'
  message: Container image "registry.example.com/cv/darknet:cuda11" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T09:25:06Z'
    name: yolov3-signs-5n6ks.18ebdcab98ee3404
    namespace: detect
    resourceVersion: '4505739'
    uid: 4ad1a470-d590-48ce-9d2b-fd31891ea20a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:25:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolov3-signs-5n6ks
    namespace: detect
    uid: 1db75303-4f24-4407-8336-6252dc905ce2
  kind: Event
  lastTimestamp: '2026-11-27T09:25:06Z'
  message: 'Created container: darknet'
  metadata:
    creationTimestamp: '2026-11-27T09:25:06Z'
    name: yolov3-signs-5n6ks.18ebdcabad0386e0
    namespace: detect
    resourceVersion: '4506071'
    uid: 13d1e7d0-c42c-4612-a088-2759c6664c82
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:25:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolov3-signs-5n6ks
    namespace: detect
    uid: 1db75303-4f24-4407-8336-6252dc905ce2
  kind: Event
  lastTimestamp: '2026-11-27T09:25:06Z'
  message: Started container darknet
  metadata:
    creationTimestamp: '2026-11-27T09:25:06Z'
    name: yolov3-signs-5n6ks.18ebdcaba58291d5
    namespace: detect
    resourceVersion: '4506425'
    uid: 503941e6-f64f-456d-80ce-da25fec23c6e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
