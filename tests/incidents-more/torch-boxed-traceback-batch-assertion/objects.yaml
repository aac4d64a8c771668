apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-22T10:30:54Z'
    generation: 1
    name: starcoder-ft
    namespace: code
    resourceVersion: '13660033'
    uid: 4c66ae42-739b-4863-8b1f-bda7b59d4ae8
  spec:
    nprocPerNode: '1'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - finetune.py
              - --deepspeed
              - ds_config.json
              - --batch_size
              - '4'
              - --gradient_accumulation_steps
              - '8'
              image: registry.example.com/code/finetune:0.3
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 120Gi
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
    - lastTransitionTime: '2026-08-22T10:30:54Z'
      lastUpdateTime: '2026-08-22T10:30:54Z'
      message: PyTorchJob starcoder-ft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-22T10:31:04Z'
      lastUpdateTime: '2026-08-22T10:31:04Z'
      message: PyTorchJob starcoder-ft is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
    startTime: '2026-08-22T10:30:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T10:30:55Z'
    labels:
      training.kubeflow.org/job-name: starcoder-ft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: starcoder-ft-master-0
    namespace: code
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: starcoder-ft
      uid: 4c66ae42-739b-4863-8b1f-bda7b59d4ae8
    resourceVersion: '13661727'
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  spec:
    containers:
    - command:
      - torchrun
      - finetune.py
      - --deepspeed
      - ds_config.json
      - --batch_size
      - '4'
      - --gradient_accumulation_steps
      - '8'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: starcoder-ft-master-0
      - name: PET_MASTER_ADDR
        value: starcoder-ft-master-0
      - name: WORLD_SIZE
        value: '1'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '1'
      image: registry.example.com/code/finetune:0.3
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 120Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 120Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-08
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
      lastTransitionTime: '2026-08-22T10:30:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:30:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:41:46Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:41:46Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:30:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://07572596b19d73f66444c7af8c4f2f0c8ce9697be594bc2474890e4c2220c2a7
      image: registry.example.com/code/finetune:0.3
      imageID: registry.example.com/code/finetune@sha256:e925ffed980cad42cf45a48811c656fc83c7d73ec7a49493aacc398d2475792c
      lastState:
        terminated:
          containerID: containerd://07572596b19d73f66444c7af8c4f2f0c8ce9697be594bc2474890e4c2220c2a7
          exitCode: 1
          finishedAt: '2026-08-22T10:41:46Z'
          reason: Error
          startedAt: '2026-08-22T10:40:52Z'
      name: pytorch
      ready: false
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=pytorch pod=starcoder-ft-master-0_code(f651380c-8248-4b14-bf33-1642b35cf80b)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.114
    qosClass: Guaranteed
    startTime: '2026-08-22T10:30:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T10:30:55Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: starcoder-ft
    namespace: code
    uid: 4c66ae42-739b-4863-8b1f-bda7b59d4ae8
  kind: Event
  lastTimestamp: '2026-08-22T10:30:55Z'
  message: 'Created pod: starcoder-ft-master-0'
  metadata:
    creationTimestamp: '2026-08-22T10:30:55Z'
    name: starcoder-ft.18ce19f810a19f4e
    namespace: code
    resourceVersion: '13660163'
    uid: 17aa937b-332d-44a2-9712-452418fe9037
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T10:30:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: starcoder-ft-master-0
    namespace: code
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  kind: Event
  lastTimestamp: '2026-08-22T10:30:56Z'
  message: Successfully assigned code/starcoder-ft-master-0 to gpu-node-08
  metadata:
    creationTimestamp: '2026-08-22T10:30:56Z'
    name: starcoder-ft-master-0.18ce19f851c2c215
    namespace: code
    resourceVersion: '13660695'
    uid: d0d6a30e-30e5-4751-bffb-80915d6c7bdb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-08-22T10:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: starcoder-ft-master-0
    namespace: code
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  kind: Event
  lastTimestamp: '2026-08-22T10:40:52Z'
  message: Container image "registry.example.com/code/finetune:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T10:31:03Z'
    name: starcoder-ft-master-0.18ce19f9f2cfde29
    namespace: code
    resourceVersion: '13660858'
    uid: b3ffe955-461f-474a-a0ad-6ce01313de06
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-08-22T10:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: starcoder-ft-master-0
    namespace: code
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  kind: Event
  lastTimestamp: '2026-08-22T10:40:52Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-22T10:31:03Z'
    name: starcoder-ft-master-0.18ce19f9f1b7d469
    namespace: code
    resourceVersion: '13661250'
    uid: ef6c1ddc-1c68-4e1e-9a99-2db93f305383
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-08-22T10:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: starcoder-ft-master-0
    namespace: code
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  kind: Event
  lastTimestamp: '2026-08-22T10:40:52Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-22T10:31:03Z'
    name: starcoder-ft-master-0.18ce19f9e58936c1
    namespace: code
    resourceVersion: '13661578'
    uid: a685aba3-da13-4a22-9e49-ad8d3686ac0e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 24
  firstTimestamp: '2026-08-22T10:31:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: starcoder-ft-master-0
    namespace: code
    uid: f651380c-8248-4b14-bf33-1642b35cf80b
  kind: Event
  lastTimestamp: '2026-08-22T10:42:27Z'
  message: Back-off restarting failed container pytorch in pod starcoder-ft-master-0_code(f651380c-8248-4b14-bf33-1642b35cf80b)
  metadata:
    creationTimestamp: '2026-08-22T10:31:28Z'
    name: starcoder-ft-master-0.18ce19ffc544ea84
    namespace: code
    resourceVersion: '13660365'
    uid: 06e987c2-487d-4bc7-918d-6cab96588939
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Warning
kind: List
metadata:
  resourceVersion: ''
