apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-26T16:31:24Z'
    generation: 1
    name: grpo-vl
    namespace: vlm
    resourceVersion: '82124794'
    uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
          batch.kubernetes.io/job-name: grpo-vl
          controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
          job-name: grpo-vl
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=3 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=grpo-vl-0.grpo-vl --master_port=29500
            src/grpo.py --deepspeed zero3.json
          image: registry.example.com/vlm/rft:0.3
          name: train
          resources:
            limits:
              cpu: '16'
              memory: 128Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: OnFailure
        subdomain: grpo-vl
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: models
  status:
    active: 2
    ready: 2
    startTime: '2026-10-26T16:31:24Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-10-26T16:31:24Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: grpo-vl-0-
    labels:
      batch.kubernetes.io/controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: grpo-vl
      controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
      job-name: grpo-vl
    name: grpo-vl-0-hn52f
    namespace: vlm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: grpo-vl
      uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
    resourceVersion: '82126166'
    uid: 15fbf565-219b-4911-b5f0-08875c388ab7
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=grpo-vl-0.grpo-vl --master_port=29500
        src/grpo.py --deepspeed zero3.json
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vlm/rft:0.3
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '16'
          memory: 128Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 128Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: grpo-vl-0
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: grpo-vl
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:27Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:46:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:46:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:25Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://685cddfb0224e06e9d1c554bfa4af5fcfd436c1fb41f0302b3cda59d19e15850
      image: registry.example.com/vlm/rft:0.3
      imageID: registry.example.com/vlm/rft@sha256:e511aa5b0915f247817c36d0bd0fc3a68aff3eadbc859a57acdf5661a8bb8368
      lastState:
        terminated:
          containerID: containerd://ca7de157c5a606002c48e90c27fda9269d57ea20c74df6a854c34d6cd1241fbc
          exitCode: 1
          finishedAt: '2026-10-26T16:46:37Z'
          reason: Error
          startedAt: '2026-10-26T16:31:33Z'
      name: train
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-10-26T16:46:39Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.236
    qosClass: Guaranteed
    startTime: '2026-10-26T16:31:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-10-26T16:31:24Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: grpo-vl-1-
    labels:
      batch.kubernetes.io/controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: grpo-vl
      controller-uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
      job-name: grpo-vl
    name: grpo-vl-1-xwqbg
    namespace: vlm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: grpo-vl
      uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
    resourceVersion: '82127455'
    uid: 075d994b-cb02-4ea6-8160-e71c3d10f639
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=grpo-vl-0.grpo-vl --master_port=29500
        src/grpo.py --deepspeed zero3.json
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vlm/rft:0.3
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '16'
          memory: 128Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 128Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: grpo-vl-1
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: grpo-vl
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:27Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:46:40Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:46:40Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T16:31:25Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8bcb42a6b759b07cf29f22988a29609cf5fd9592add369518a2a7beb1b665d8f
      image: registry.example.com/vlm/rft:0.3
      imageID: registry.example.com/vlm/rft@sha256:e511aa5b0915f247817c36d0bd0fc3a68aff3eadbc859a57acdf5661a8bb8368
      lastState:
        terminated:
          containerID: containerd://7893b2c6b1c618ea106bca4fd712a4fe9849bec62867e78021ee83e2289ff831
          exitCode: 1
          finishedAt: '2026-10-26T16:46:38Z'
          reason: Error
          startedAt: '2026-10-26T16:31:34Z'
      name: train
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-10-26T16:46:40Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.94
    qosClass: Guaranteed
    startTime: '2026-10-26T16:31:25Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-26T16:31:24Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: grpo-vl
    namespace: vlm
    uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
  kind: Event
  lastTimestamp: '2026-10-26T16:31:24Z'
  message: 'Created pod: grpo-vl-0-hn52f'
  metadata:
    creationTimestamp: '2026-10-26T16:31:24Z'
    name: grpo-vl.18e2215cce978d35
    namespace: vlm
    resourceVersion: '82124983'
    uid: 24a499df-2f5f-4447-b778-6df7b8c99503
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-26T16:31:24Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: grpo-vl
    namespace: vlm
    uid: 097fb7db-7e0a-4cb4-a334-2d25dec8528d
  kind: Event
  lastTimestamp: '2026-10-26T16:31:24Z'
  message: 'Created pod: grpo-vl-1-xwqbg'
  metadata:
    creationTimestamp: '2026-10-26T16:31:24Z'
    name: grpo-vl.18e2215cc8b942fa
    namespace: vlm
    resourceVersion: '82125091'
    uid: 0cbe0823-d206-4175-a63a-7641821a44cc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-26T16:31:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-0-hn52f
    namespace: vlm
    uid: 15fbf565-219b-4911-b5f0-08875c388ab7
  kind: Event
  lastTimestamp: '2026-10-26T16:31:25Z'
  message: Successfully assigned vlm/grpo-vl-0-hn52f to gpu-node-14
  metadata:
    creationTimestamp: '2026-10-26T16:31:25Z'
    name: grpo-vl-0-hn52f.18e2215d028e6bcf
    namespace: vlm
    resourceVersion: '82125289'
    uid: 309654ee-804e-45c6-8367-31777f53ef8a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-26T16:31:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-1-xwqbg
    namespace: vlm
    uid: 075d994b-cb02-4ea6-8160-e71c3d10f639
  kind: Event
  lastTimestamp: '2026-10-26T16:31:25Z'
  message: Successfully assigned vlm/grpo-vl-1-xwqbg to gpu-node-15
  metadata:
    creationTimestamp: '2026-10-26T16:31:25Z'
    name: grpo-vl-1-xwqbg.18e2215d18ca1247
    namespace: vlm
    resourceVersion: '82126392'
    uid: 2a4f927a-9596-4ba9-9e8a-a302bea0f467
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-0-hn52f
    namespace: vlm
    uid: 15fbf565-219b-4911-b5f0-08875c388ab7
  kind: Event
  lastTimestamp: '2026-10-26T16:46:39Z'
  message: Container image "registry.example.com/vlm/rft:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-26T16:31:33Z'
    name: grpo-vl-0-hn52f.18e2215eedf126f8
    namespace: vlm
    resourceVersion: '82125344'
    uid: 1b8542d4-3caf-4f83-aad2-c281d4163934
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-0-hn52f
    namespace: vlm
    uid: 15fbf565-219b-4911-b5f0-08875c388ab7
  kind: Event
  lastTimestamp: '2026-10-26T16:46:39Z'
  message: 'Created container: train'
  metadata:
    creationTimestamp: '2026-10-26T16:31:33Z'
    name: grpo-vl-0-hn52f.18e2215eeab4279b
    namespace: vlm
    resourceVersion: '82125718'
    uid: 6a6e2bb7-e5d2-4c01-b479-7f688f3d9570
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-0-hn52f
    namespace: vlm
    uid: 15fbf565-219b-4911-b5f0-08875c388ab7
  kind: Event
  lastTimestamp: '2026-10-26T16:46:39Z'
  message: Started container train
  metadata:
    creationTimestamp: '2026-10-26T16:31:33Z'
    name: grpo-vl-0-hn52f.18e2215ef0969998
    namespace: vlm
    resourceVersion: '82125964'
    uid: 7d6f10cf-e787-4591-ba25-f91f7b9f016b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-1-xwqbg
    namespace: vlm
    uid: 075d994b-cb02-4ea6-8160-e71c3d10f639
  kind: Event
  lastTimestamp: '2026-10-26T16:46:40Z'
  message: Container image "registry.example.com/vlm/rft:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-26T16:31:34Z'
    name: grpo-vl-1-xwqbg.18e2215f28738f21
    namespace: vlm
    resourceVersion: '82126726'
    uid: 043a81d2-e435-4468-bfba-567d2876f018
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-1-xwqbg
    namespace: vlm
    uid: 075d994b-cb02-4ea6-8160-e71c3d10f639
  kind: Event
  lastTimestamp: '2026-10-26T16:46:40Z'
  message: 'Created container: train'
  metadata:
    creationTimestamp: '2026-10-26T16:31:34Z'
    name: grpo-vl-1-xwqbg.18e2215f2936f3f3
    namespace: vlm
    resourceVersion: '82127023'
    uid: bdc8e89e-7878-48b6-a732-b96084ec6b3f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-26T16:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-vl-1-xwqbg
    namespace: vlm
    uid: 075d994b-cb02-4ea6-8160-e71c3d10f639
  kind: Event
  lastTimestamp: '2026-10-26T16:46:40Z'
  message: Started container train
  metadata:
    creationTimestamp: '2026-10-26T16:31:34Z'
    name: grpo-vl-1-xwqbg.18e2215f20a5122b
    namespace: vlm
    resourceVersion: '82127219'
    uid: 9417dcc7-08e4-4466-8280-e8939a439c86
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
kind: List
metadata:
  resourceVersion: ''
