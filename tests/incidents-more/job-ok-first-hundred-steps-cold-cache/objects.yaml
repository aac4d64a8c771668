apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-17T12:57:13Z'
    generation: 1
    name: r50-imagenet
    namespace: cls
    resourceVersion: '12582233'
    uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
          batch.kubernetes.io/job-name: r50-imagenet
          controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
          job-name: r50-imagenet
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=r50-imagenet-0.r50-imagenet
            --master_port=29500 tools/train.py configs/resnet/resnet50_b32x8_imagenet.py --launcher pytorch
          image: registry.example.com/vision/mmcls:0.14
          name: mmcls
          resources:
            limits:
              cpu: '32'
              memory: 128Gi
              nvidia.com/gpu: '4'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        subdomain: r50-imagenet
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: imagenet
  status:
    active: 2
    ready: 2
    startTime: '2026-09-17T12:57:13Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-09-17T12:57:13Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: r50-imagenet-0-
    labels:
      batch.kubernetes.io/controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: r50-imagenet
      controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
      job-name: r50-imagenet
    name: r50-imagenet-0-7799c
    namespace: cls
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: r50-imagenet
      uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
    resourceVersion: '12584169'
    uid: 66241208-d475-43b9-91ef-222f7346df21
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=r50-imagenet-0.r50-imagenet
        --master_port=29500 tools/train.py configs/resnet/resnet50_b32x8_imagenet.py --launcher pytorch
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vision/mmcls:0.14
      imagePullPolicy: IfNotPresent
      name: mmcls
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: r50-imagenet-0
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: r50-imagenet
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
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cc0acf1db70c63a6e4b07290731f4a46b1f2169503e704e4fff5b41e006e2a81
      image: registry.example.com/vision/mmcls:0.14
      imageID: registry.example.com/vision/mmcls@sha256:eda912a178c07116aa83ca7f175e98d943aada3357b458cb396c2540f448a81b
      lastState: {}
      name: mmcls
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-17T12:57:22Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.92
    qosClass: Guaranteed
    startTime: '2026-09-17T12:57:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-09-17T12:57:13Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: r50-imagenet-1-
    labels:
      batch.kubernetes.io/controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: r50-imagenet
      controller-uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
      job-name: r50-imagenet
    name: r50-imagenet-1-9dx9r
    namespace: cls
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: r50-imagenet
      uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
    resourceVersion: '12584921'
    uid: 378465b3-79a6-4eba-a308-4928f067422e
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=r50-imagenet-0.r50-imagenet
        --master_port=29500 tools/train.py configs/resnet/resnet50_b32x8_imagenet.py --launcher pytorch
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vision/mmcls:0.14
      imagePullPolicy: IfNotPresent
      name: mmcls
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: r50-imagenet-1
    nodeName: gpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: r50-imagenet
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
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T12:57:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b73d6e6887235f0188bd1f4e21bae27459e99d07a625a1cf398197939259fc71
      image: registry.example.com/vision/mmcls:0.14
      imageID: registry.example.com/vision/mmcls@sha256:eda912a178c07116aa83ca7f175e98d943aada3357b458cb396c2540f448a81b
      lastState: {}
      name: mmcls
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-17T12:57:23Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.237
    qosClass: Guaranteed
    startTime: '2026-09-17T12:57:14Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:13Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: r50-imagenet
    namespace: cls
    uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
  kind: Event
  lastTimestamp: '2026-09-17T12:57:13Z'
  message: 'Created pod: r50-imagenet-0-7799c'
  metadata:
    creationTimestamp: '2026-09-17T12:57:13Z'
    name: r50-imagenet.18d61d0aa2c05f9a
    namespace: cls
    resourceVersion: '12582593'
    uid: 96017e4b-54b3-4e0f-bffd-046cd8dffb70
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:13Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: r50-imagenet
    namespace: cls
    uid: c1082dac-c2ef-4039-a159-e5725ac30f8c
  kind: Event
  lastTimestamp: '2026-09-17T12:57:13Z'
  message: 'Created pod: r50-imagenet-1-9dx9r'
  metadata:
    creationTimestamp: '2026-09-17T12:57:13Z'
    name: r50-imagenet.18d61d0aa358a738
    namespace: cls
    resourceVersion: '12582808'
    uid: b8438c25-2be4-4755-aac8-42ea110379cc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-0-7799c
    namespace: cls
    uid: 66241208-d475-43b9-91ef-222f7346df21
  kind: Event
  lastTimestamp: '2026-09-17T12:57:14Z'
  message: Successfully assigned cls/r50-imagenet-0-7799c to gpu-node-15
  metadata:
    creationTimestamp: '2026-09-17T12:57:14Z'
    name: r50-imagenet-0-7799c.18d61d0adf13de6d
    namespace: cls
    resourceVersion: '12583173'
    uid: e0359d24-c391-4381-a29c-1225b83c321c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-1-9dx9r
    namespace: cls
    uid: 378465b3-79a6-4eba-a308-4928f067422e
  kind: Event
  lastTimestamp: '2026-09-17T12:57:14Z'
  message: Successfully assigned cls/r50-imagenet-1-9dx9r to gpu-node-18
  metadata:
    creationTimestamp: '2026-09-17T12:57:14Z'
    name: r50-imagenet-1-9dx9r.18d61d0ac5032b3f
    namespace: cls
    resourceVersion: '12584312'
    uid: 788d5a3b-6d29-4d17-90bc-3c36c596eeb1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-0-7799c
    namespace: cls
    uid: 66241208-d475-43b9-91ef-222f7346df21
  kind: Event
  lastTimestamp: '2026-09-17T12:57:22Z'
  message: Container image "registry.example.com/vision/mmcls:0.14" already present on machine
  metadata:
    creationTimestamp: '2026-09-17T12:57:22Z'
    name: r50-imagenet-0-7799c.18d61d0cba52f060
    namespace: cls
    resourceVersion: '12583554'
    uid: 4336bc93-b5b0-4dd3-992f-6585918316e8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-0-7799c
    namespace: cls
    uid: 66241208-d475-43b9-91ef-222f7346df21
  kind: Event
  lastTimestamp: '2026-09-17T12:57:22Z'
  message: 'Created container: mmcls'
  metadata:
    creationTimestamp: '2026-09-17T12:57:22Z'
    name: r50-imagenet-0-7799c.18d61d0cbdbede18
    namespace: cls
    resourceVersion: '12583634'
    uid: 0866ff7d-2150-444b-b3c1-69c6730bcfbd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-0-7799c
    namespace: cls
    uid: 66241208-d475-43b9-91ef-222f7346df21
  kind: Event
  lastTimestamp: '2026-09-17T12:57:22Z'
  message: Started container mmcls
  metadata:
    creationTimestamp: '2026-09-17T12:57:22Z'
    name: r50-imagenet-0-7799c.18d61d0ca3cbd39c
    namespace: cls
    resourceVersion: '12583970'
    uid: 0e8e02e4-c520-4fec-9fb6-6746e25e2509
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-1-9dx9r
    namespace: cls
    uid: 378465b3-79a6-4eba-a308-4928f067422e
  kind: Event
  lastTimestamp: '2026-09-17T12:57:23Z'
  message: Container image "registry.example.com/vision/mmcls:0.14" already present on machine
  metadata:
    creationTimestamp: '2026-09-17T12:57:23Z'
    name: r50-imagenet-1-9dx9r.18d61d0cf6b1b7bf
    namespace: cls
    resourceVersion: '12584519'
    uid: 0b71e5ea-7c9a-4a7a-85be-50c579f95d7e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-1-9dx9r
    namespace: cls
    uid: 378465b3-79a6-4eba-a308-4928f067422e
  kind: Event
  lastTimestamp: '2026-09-17T12:57:23Z'
  message: 'Created container: mmcls'
  metadata:
    creationTimestamp: '2026-09-17T12:57:23Z'
    name: r50-imagenet-1-9dx9r.18d61d0cf8fbbc46
    namespace: cls
    resourceVersion: '12584543'
    uid: 03d7577e-8926-4566-8e33-1681b0d8c8ae
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T12:57:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-imagenet-1-9dx9r
    namespace: cls
    uid: 378465b3-79a6-4eba-a308-4928f067422e
  kind: Event
  lastTimestamp: '2026-09-17T12:57:23Z'
  message: Started container mmcls
  metadata:
    creationTimestamp: '2026-09-17T12:57:23Z'
    name: r50-imagenet-1-9dx9r.18d61d0ce7b0ef9d
    namespace: cls
    resourceVersion: '12584849'
    uid: 147efaa2-685e-4b58-bbe4-4240e0d58363
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
