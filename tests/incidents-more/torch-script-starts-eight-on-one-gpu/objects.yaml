apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-19T07:32:10Z'
    generation: 1
    name: gpt-mp
    namespace: llm
    resourceVersion: '11167676'
    uid: 25b94617-a512-4a67-bc13-d0fa9d0e9c11
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - bash
              - -x
              - examples/pretrain_gpt_distributed_with_mp.sh
              image: registry.example.com/llm/megatron:23.12
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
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
                claimName: corpus
  status:
    conditions:
    - lastTransitionTime: '2026-11-19T07:32:10Z'
      lastUpdateTime: '2026-11-19T07:32:10Z'
      message: PyTorchJob gpt-mp is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-19T07:32:20Z'
      lastUpdateTime: '2026-11-19T07:32:20Z'
      message: PyTorchJob gpt-mp is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
    startTime: '2026-11-19T07:32:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-19T07:32:11Z'
    labels:
      training.kubeflow.org/job-name: gpt-mp
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: gpt-mp-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: gpt-mp
      uid: 25b94617-a512-4a67-bc13-d0fa9d0e9c11
    resourceVersion: '11168973'
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  spec:
    containers:
    - command:
      - bash
      - -x
      - examples/pretrain_gpt_distributed_with_mp.sh
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: gpt-mp-master-0
      - name: PET_MASTER_ADDR
        value: gpt-mp-master-0
      - name: WORLD_SIZE
        value: '1'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '1'
      image: registry.example.com/llm/megatron:23.12
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-18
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
    - name: data
      persistentVolumeClaim:
        claimName: corpus
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T07:32:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T07:32:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T07:35:10Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T07:35:10Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T07:32:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://789d212ff7c74ea82d622bdb32e0007b8dfa0672c5874e0834387819aed6cc0d
      image: registry.example.com/llm/megatron:23.12
      imageID: registry.example.com/llm/megatron@sha256:7d13cc31c6870674bd1b77ef78b2b6a4b73c681afc8957653abd5d11183882b8
      lastState:
        terminated:
          containerID: containerd://789d212ff7c74ea82d622bdb32e0007b8dfa0672c5874e0834387819aed6cc0d
          exitCode: 1
          finishedAt: '2026-11-19T07:35:10Z'
          reason: Error
          startedAt: '2026-11-19T07:34:50Z'
      name: pytorch
      ready: false
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 1m20s restarting failed container=pytorch pod=gpt-mp-master-0_llm(0e3acc27-39b0-46ce-80e1-6d6061d846df)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.8
    qosClass: Guaranteed
    startTime: '2026-11-19T07:32:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T07:32:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: gpt-mp
    namespace: llm
    uid: 25b94617-a512-4a67-bc13-d0fa9d0e9c11
  kind: Event
  lastTimestamp: '2026-11-19T07:32:11Z'
  message: 'Created pod: gpt-mp-master-0'
  metadata:
    creationTimestamp: '2026-11-19T07:32:11Z'
    name: gpt-mp.18e961ddb17149d2
    namespace: llm
    resourceVersion: '11167931'
    uid: 7412a589-f412-44fe-8f1e-664e4b4a1601
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T07:32:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-mp-master-0
    namespace: llm
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  kind: Event
  lastTimestamp: '2026-11-19T07:32:12Z'
  message: Successfully assigned llm/gpt-mp-master-0 to gpu-node-18
  metadata:
    creationTimestamp: '2026-11-19T07:32:12Z'
    name: gpt-mp-master-0.18e961dde6db11bd
    namespace: llm
    resourceVersion: '11168186'
    uid: 200ec4e6-9b86-47ac-92cf-817032a30f72
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-19T07:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-mp-master-0
    namespace: llm
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  kind: Event
  lastTimestamp: '2026-11-19T07:34:50Z'
  message: Container image "registry.example.com/llm/megatron:23.12" already present on machine
  metadata:
    creationTimestamp: '2026-11-19T07:32:19Z'
    name: gpt-mp-master-0.18e961df9506a4b5
    namespace: llm
    resourceVersion: '11168428'
    uid: 061a37d7-626c-441f-8407-8f120921dcb2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-19T07:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-mp-master-0
    namespace: llm
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  kind: Event
  lastTimestamp: '2026-11-19T07:34:50Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-19T07:32:19Z'
    name: gpt-mp-master-0.18e961df9762829f
    namespace: llm
    resourceVersion: '11168812'
    uid: 99ad9d18-a322-4dd4-9d10-ead1f0fa9892
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-19T07:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-mp-master-0
    namespace: llm
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  kind: Event
  lastTimestamp: '2026-11-19T07:34:50Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-19T07:32:19Z'
    name: gpt-mp-master-0.18e961df8e578f2d
    namespace: llm
    resourceVersion: '11168953'
    uid: 4cd623be-117c-4bec-a188-c45a361486af
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 16
  firstTimestamp: '2026-11-19T07:32:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-mp-master-0
    namespace: llm
    uid: 0e3acc27-39b0-46ce-80e1-6d6061d846df
  kind: Event
  lastTimestamp: '2026-11-19T07:36:03Z'
  message: Back-off restarting failed container pytorch in pod gpt-mp-master-0_llm(0e3acc27-39b0-46ce-80e1-6d6061d846df)
  metadata:
    creationTimestamp: '2026-11-19T07:32:44Z'
    name: gpt-mp-master-0.18e961e558e0eea2
    namespace: llm
    resourceVersion: '11168147'
    uid: 4d83baf4-603b-4b01-a3b5-d4818fbbfc8f
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Warning
kind: List
metadata:
  resourceVersion: ''
