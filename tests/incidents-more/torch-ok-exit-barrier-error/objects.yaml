apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-10T06:23:36Z'
    generation: 1
    name: pnp-train
    namespace: autonomy
    resourceVersion: '43496517'
    uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
  spec:
    nprocPerNode: '4'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/av/pnp:torch1.13
              name: pytorch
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
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: logs
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/av/pnp:torch1.13
              name: pytorch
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
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: logs
  status:
    completionTime: '2026-08-10T07:04:24Z'
    conditions:
    - lastTransitionTime: '2026-08-10T06:23:36Z'
      lastUpdateTime: '2026-08-10T06:23:36Z'
      message: PyTorchJob pnp-train is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-10T07:04:24Z'
      lastUpdateTime: '2026-08-10T07:04:24Z'
      message: PyTorchJob pnp-train is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-10T07:04:24Z'
      lastUpdateTime: '2026-08-10T07:04:24Z'
      message: PyTorchJob pnp-train is successfully completed.
      reason: PyTorchJobSucceeded
      status: 'True'
      type: Succeeded
    replicaStatuses:
      Master:
        succeeded: 1
      Worker:
        succeeded: 1
    startTime: '2026-08-10T06:23:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-10T06:23:37Z'
    labels:
      training.kubeflow.org/job-name: pnp-train
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: pnp-train-master-0
    namespace: autonomy
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: pnp-train
      uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
    resourceVersion: '43497913'
    uid: 956e40e4-5960-4240-a4ad-c8ed76983c2b
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: pnp-train-master-0
      - name: PET_MASTER_ADDR
        value: pnp-train-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/av/pnp:torch1.13
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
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
    nodeName: gpu-node-19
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
        claimName: logs
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:04:23Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T06:23:38Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:04:22Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:04:22Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T06:23:38Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://05f335975d18894fa04f719eb39032debf692b6d3e7277cbc0d30d68a4ded8c5
      image: registry.example.com/av/pnp:torch1.13
      imageID: registry.example.com/av/pnp@sha256:cb1ea8b696c261d9336d45daa1a112c9bc586ddedda132984aa69d71ec44e5f6
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://05f335975d18894fa04f719eb39032debf692b6d3e7277cbc0d30d68a4ded8c5
          exitCode: 0
          finishedAt: '2026-08-10T07:04:22Z'
          reason: Completed
          startedAt: '2026-08-10T06:23:45Z'
    hostIP: 10.20.0.29
    phase: Succeeded
    podIP: 10.42.19.230
    qosClass: Guaranteed
    startTime: '2026-08-10T06:23:38Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-10T06:23:37Z'
    labels:
      training.kubeflow.org/job-name: pnp-train
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: pnp-train-worker-0
    namespace: autonomy
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: pnp-train
      uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
    resourceVersion: '43499148'
    uid: 6afac291-1000-49b0-893a-3470831a3689
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: pnp-train-master-0
      - name: PET_MASTER_ADDR
        value: pnp-train-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/av/pnp:torch1.13
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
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
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup pnp-train-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-21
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
        claimName: logs
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:03:18Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T06:23:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:03:17Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T07:03:17Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T06:23:38Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://61e38e0a7a20e0b9d3edc410440b748be1025dd371a21607ca51f1bbda4d98d1
      image: registry.example.com/av/pnp:torch1.13
      imageID: registry.example.com/av/pnp@sha256:cb1ea8b696c261d9336d45daa1a112c9bc586ddedda132984aa69d71ec44e5f6
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://61e38e0a7a20e0b9d3edc410440b748be1025dd371a21607ca51f1bbda4d98d1
          exitCode: 0
          finishedAt: '2026-08-10T07:03:17Z'
          reason: Completed
          startedAt: '2026-08-10T06:23:50Z'
    hostIP: 10.20.0.31
    initContainerStatuses:
    - containerID: containerd://e2acb891e3cff90ed23246c4f71c6ba93a5819eb8d1fe2d88fd9da06145bf082
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e2acb891e3cff90ed23246c4f71c6ba93a5819eb8d1fe2d88fd9da06145bf082
          exitCode: 0
          finishedAt: '2026-08-10T06:23:49Z'
          reason: Completed
          startedAt: '2026-08-10T06:23:47Z'
    phase: Succeeded
    podIP: 10.42.21.40
    qosClass: Burstable
    startTime: '2026-08-10T06:23:38Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:37Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: pnp-train
    namespace: autonomy
    uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
  kind: Event
  lastTimestamp: '2026-08-10T06:23:37Z'
  message: 'Created pod: pnp-train-master-0'
  metadata:
    creationTimestamp: '2026-08-10T06:23:37Z'
    name: pnp-train.18ca5d82875d9fad
    namespace: autonomy
    resourceVersion: '43496563'
    uid: aed439e2-2754-4922-be71-773923e55554
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:37Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: pnp-train
    namespace: autonomy
    uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
  kind: Event
  lastTimestamp: '2026-08-10T06:23:37Z'
  message: 'Created pod: pnp-train-worker-0'
  metadata:
    creationTimestamp: '2026-08-10T06:23:37Z'
    name: pnp-train.18ca5d8286a9e6ee
    namespace: autonomy
    resourceVersion: '43496802'
    uid: 3a3ef653-438f-4a79-8713-5919523ae6c3
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-master-0
    namespace: autonomy
    uid: 956e40e4-5960-4240-a4ad-c8ed76983c2b
  kind: Event
  lastTimestamp: '2026-08-10T06:23:38Z'
  message: Successfully assigned autonomy/pnp-train-master-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-08-10T06:23:38Z'
    name: pnp-train-master-0.18ca5d82c7b625aa
    namespace: autonomy
    resourceVersion: '43497230'
    uid: 217f5007-8270-4ee3-b7b0-a40f6689fc37
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-worker-0
    namespace: autonomy
    uid: 6afac291-1000-49b0-893a-3470831a3689
  kind: Event
  lastTimestamp: '2026-08-10T06:23:38Z'
  message: Successfully assigned autonomy/pnp-train-worker-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-10T06:23:38Z'
    name: pnp-train-worker-0.18ca5d82bbe58a1c
    namespace: autonomy
    resourceVersion: '43498129'
    uid: 19a9d02c-4a55-4621-af5d-aa95f0154b67
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-master-0
    namespace: autonomy
    uid: 956e40e4-5960-4240-a4ad-c8ed76983c2b
  kind: Event
  lastTimestamp: '2026-08-10T06:23:45Z'
  message: Container image "registry.example.com/av/pnp:torch1.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T06:23:45Z'
    name: pnp-train-master-0.18ca5d846676a4c5
    namespace: autonomy
    resourceVersion: '43497294'
    uid: 6325132d-947c-4d5c-9edc-18d8f3efab03
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-master-0
    namespace: autonomy
    uid: 956e40e4-5960-4240-a4ad-c8ed76983c2b
  kind: Event
  lastTimestamp: '2026-08-10T06:23:45Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-10T06:23:45Z'
    name: pnp-train-master-0.18ca5d846afe8aee
    namespace: autonomy
    resourceVersion: '43497321'
    uid: 584b2502-63e6-4574-865d-9adef9a99c2a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-master-0
    namespace: autonomy
    uid: 956e40e4-5960-4240-a4ad-c8ed76983c2b
  kind: Event
  lastTimestamp: '2026-08-10T06:23:45Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-10T06:23:45Z'
    name: pnp-train-master-0.18ca5d8458aa2efe
    namespace: autonomy
    resourceVersion: '43497638'
    uid: d004a2ec-9dc1-4638-a1b9-e4cd84f12fc9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-worker-0
    namespace: autonomy
    uid: 6afac291-1000-49b0-893a-3470831a3689
  kind: Event
  lastTimestamp: '2026-08-10T06:23:50Z'
  message: Container image "registry.example.com/av/pnp:torch1.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T06:23:50Z'
    name: pnp-train-worker-0.18ca5d858fcd9ff4
    namespace: autonomy
    resourceVersion: '43498371'
    uid: 0057422f-c98f-4387-9b07-3caf405feb6a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-worker-0
    namespace: autonomy
    uid: 6afac291-1000-49b0-893a-3470831a3689
  kind: Event
  lastTimestamp: '2026-08-10T06:23:50Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-10T06:23:50Z'
    name: pnp-train-worker-0.18ca5d8578d41ae0
    namespace: autonomy
    resourceVersion: '43498434'
    uid: 9ecd8ce3-b284-4b41-babb-75c30fd788c5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T06:23:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pnp-train-worker-0
    namespace: autonomy
    uid: 6afac291-1000-49b0-893a-3470831a3689
  kind: Event
  lastTimestamp: '2026-08-10T06:23:50Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-10T06:23:50Z'
    name: pnp-train-worker-0.18ca5d8595a634a1
    namespace: autonomy
    resourceVersion: '43498824'
    uid: 27129d50-9420-4d9a-91ce-ed925acf09c4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T07:04:24Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: pnp-train
    namespace: autonomy
    uid: 3532e3cf-f750-4008-9cd8-0348c7280e18
  kind: Event
  lastTimestamp: '2026-08-10T07:04:24Z'
  message: PyTorchJob pnp-train is successfully completed.
  metadata:
    creationTimestamp: '2026-08-10T07:04:24Z'
    name: pnp-train.18ca5fbc3fbe0b56
    namespace: autonomy
    resourceVersion: '43496898'
    uid: a81ae006-67b5-47cf-8d3f-c52c69f4b4f8
  reason: PyTorchJobSucceeded
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
