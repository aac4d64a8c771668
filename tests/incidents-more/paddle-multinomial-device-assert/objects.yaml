apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata:
    creationTimestamp: '2026-11-15T08:31:56Z'
    generation: 1
    name: actor-critic
    namespace: rl
    resourceVersion: '77451373'
    uid: 870f790f-7018-4be6-be0a-031851ad308e
  spec:
    paddleReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - paddle.distributed.launch
              - actor_critic.py
              image: registry.example.com/rl/paddle:2.3.0
              name: paddle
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
    completionTime: '2026-11-15T08:44:53Z'
    conditions:
    - lastTransitionTime: '2026-11-15T08:31:56Z'
      lastUpdateTime: '2026-11-15T08:31:56Z'
      message: PaddleJob actor-critic is created.
      reason: PaddleJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-15T08:44:53Z'
      lastUpdateTime: '2026-11-15T08:44:53Z'
      message: PaddleJob actor-critic is running.
      reason: PaddleJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-15T08:44:53Z'
      lastUpdateTime: '2026-11-15T08:44:53Z'
      message: PaddleJob actor-critic is failed because 1 Worker replica(s) failed.
      reason: PaddleJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        active: 1
        failed: 1
    startTime: '2026-11-15T08:31:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T08:31:57Z'
    labels:
      training.kubeflow.org/job-name: actor-critic
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: actor-critic-worker-0
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: actor-critic
      uid: 870f790f-7018-4be6-be0a-031851ad308e
    resourceVersion: '77452745'
    uid: 0a0afa5f-22ce-47bb-85c2-236f76d4182d
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - actor_critic.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: actor-critic
      - name: PADDLE_NNODES
        value: '2'
      - name: POD_IP_DUMMY
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: status.podIP
      - name: PADDLE_MASTER
        value: $(POD_IP_DUMMY):36543
      image: registry.example.com/rl/paddle:2.3.0
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:32:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:31:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:32:05Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:32:05Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:31:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5da30c42b242f47f4cab3c4ba4ef210962615436d11e8ecfb2cbf7502e2f2347
      image: registry.example.com/rl/paddle:2.3.0
      imageID: registry.example.com/rl/paddle@sha256:83f537ad2ddfa16cd9ee2817d05d27ac3898ee154f65288ad9ad650f67e314dd
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-15T08:32:05Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.112
    qosClass: Guaranteed
    startTime: '2026-11-15T08:31:58Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T08:31:57Z'
    labels:
      training.kubeflow.org/job-name: actor-critic
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: actor-critic-worker-1
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: actor-critic
      uid: 870f790f-7018-4be6-be0a-031851ad308e
    resourceVersion: '77453530'
    uid: 92846d21-1c62-42d0-ba04-4edbd9308f52
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - actor_critic.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: actor-critic
      - name: PADDLE_NNODES
        value: '2'
      - name: PADDLE_MASTER
        value: actor-critic-worker-0:36543
      image: registry.example.com/rl/paddle:2.3.0
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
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
    nodeName: gpu-node-24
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:44:52Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:31:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:44:51Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:44:51Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T08:31:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3df6ece8437baadcc89b7b984ac76803f80760be6a916cc7876aa2f476764978
      image: registry.example.com/rl/paddle:2.3.0
      imageID: registry.example.com/rl/paddle@sha256:83f537ad2ddfa16cd9ee2817d05d27ac3898ee154f65288ad9ad650f67e314dd
      lastState: {}
      name: paddle
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3df6ece8437baadcc89b7b984ac76803f80760be6a916cc7876aa2f476764978
          exitCode: 1
          finishedAt: '2026-11-15T08:44:51Z'
          reason: Error
          startedAt: '2026-11-15T08:32:06Z'
    hostIP: 10.20.0.34
    phase: Failed
    podIP: 10.42.24.6
    qosClass: Guaranteed
    startTime: '2026-11-15T08:31:58Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:31:57Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: actor-critic
    namespace: rl
    uid: 870f790f-7018-4be6-be0a-031851ad308e
  kind: Event
  lastTimestamp: '2026-11-15T08:31:57Z'
  message: 'Created pod: actor-critic-worker-0'
  metadata:
    creationTimestamp: '2026-11-15T08:31:57Z'
    name: actor-critic.18e82ace65e52d72
    namespace: rl
    resourceVersion: '77451423'
    uid: 43ced3ce-50d5-40aa-b3a4-98780c77152f
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:31:57Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: actor-critic
    namespace: rl
    uid: 870f790f-7018-4be6-be0a-031851ad308e
  kind: Event
  lastTimestamp: '2026-11-15T08:31:57Z'
  message: 'Created pod: actor-critic-worker-1'
  metadata:
    creationTimestamp: '2026-11-15T08:31:57Z'
    name: actor-critic.18e82ace5e272313
    namespace: rl
    resourceVersion: '77451688'
    uid: 5cf44f7c-7bfe-4ea0-9759-6a4a72143ded
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:31:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-0
    namespace: rl
    uid: 0a0afa5f-22ce-47bb-85c2-236f76d4182d
  kind: Event
  lastTimestamp: '2026-11-15T08:31:58Z'
  message: Successfully assigned rl/actor-critic-worker-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-11-15T08:31:58Z'
    name: actor-critic-worker-0.18e82ace9fd831ab
    namespace: rl
    resourceVersion: '77451784'
    uid: 83eebf62-d4b4-4628-9f45-f23e4964a38e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:31:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-1
    namespace: rl
    uid: 92846d21-1c62-42d0-ba04-4edbd9308f52
  kind: Event
  lastTimestamp: '2026-11-15T08:31:58Z'
  message: Successfully assigned rl/actor-critic-worker-1 to gpu-node-24
  metadata:
    creationTimestamp: '2026-11-15T08:31:58Z'
    name: actor-critic-worker-1.18e82ace9803e09e
    namespace: rl
    resourceVersion: '77452859'
    uid: abbfc49d-9300-4a15-bdd0-6ebc1c484ab3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-0
    namespace: rl
    uid: 0a0afa5f-22ce-47bb-85c2-236f76d4182d
  kind: Event
  lastTimestamp: '2026-11-15T08:32:05Z'
  message: Container image "registry.example.com/rl/paddle:2.3.0" already present on machine
  metadata:
    creationTimestamp: '2026-11-15T08:32:05Z'
    name: actor-critic-worker-0.18e82ad0468db722
    namespace: rl
    resourceVersion: '77451992'
    uid: 9ffa9e81-f6fc-47df-a9cb-6c4778126bfb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-0
    namespace: rl
    uid: 0a0afa5f-22ce-47bb-85c2-236f76d4182d
  kind: Event
  lastTimestamp: '2026-11-15T08:32:05Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-15T08:32:05Z'
    name: actor-critic-worker-0.18e82ad046c8e882
    namespace: rl
    resourceVersion: '77452371'
    uid: 20091c39-d218-4f5c-bb86-c15f01adf379
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-0
    namespace: rl
    uid: 0a0afa5f-22ce-47bb-85c2-236f76d4182d
  kind: Event
  lastTimestamp: '2026-11-15T08:32:05Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-15T08:32:05Z'
    name: actor-critic-worker-0.18e82ad02da864d8
    namespace: rl
    resourceVersion: '77452676'
    uid: ef6f48db-3cc2-4a04-8d50-e3a5f985bd3d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-1
    namespace: rl
    uid: 92846d21-1c62-42d0-ba04-4edbd9308f52
  kind: Event
  lastTimestamp: '2026-11-15T08:32:06Z'
  message: Container image "registry.example.com/rl/paddle:2.3.0" already present on machine
  metadata:
    creationTimestamp: '2026-11-15T08:32:06Z'
    name: actor-critic-worker-1.18e82ad06c43c6f6
    namespace: rl
    resourceVersion: '77452951'
    uid: 0a2cf6e5-eaf8-4abe-bc75-7db162158198
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-1
    namespace: rl
    uid: 92846d21-1c62-42d0-ba04-4edbd9308f52
  kind: Event
  lastTimestamp: '2026-11-15T08:32:06Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-15T08:32:06Z'
    name: actor-critic-worker-1.18e82ad06b234979
    namespace: rl
    resourceVersion: '77453032'
    uid: f11508fd-d658-4b5f-8cca-4089a857963c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: actor-critic-worker-1
    namespace: rl
    uid: 92846d21-1c62-42d0-ba04-4edbd9308f52
  kind: Event
  lastTimestamp: '2026-11-15T08:32:06Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-15T08:32:06Z'
    name: actor-critic-worker-1.18e82ad063f1beda
    namespace: rl
    resourceVersion: '77453255'
    uid: 5ae6930b-2750-471d-ae89-e9fa283fbfe2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T08:44:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: actor-critic
    namespace: rl
    uid: 870f790f-7018-4be6-be0a-031851ad308e
  kind: Event
  lastTimestamp: '2026-11-15T08:44:53Z'
  message: PaddleJob actor-critic is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-15T08:44:53Z'
    name: actor-critic.18e82b830cbd1fd4
    namespace: rl
    resourceVersion: '77451780'
    uid: c2885a78-d45e-4c67-bdf1-0e08e331caea
  reason: PaddleJobFailed
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
