apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-10-25T14:42:14Z'
    generation: 1
    name: vit-jax
    namespace: research
    resourceVersion: '72011220'
    uid: 065c5f4e-f5c6-4eb4-922e-f6818e188d87
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              image: registry.example.com/research/vit:jax0.4
              name: jax
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      activeDeadlineSeconds: 600
  status:
    conditions:
    - lastTransitionTime: '2026-10-25T14:42:14Z'
      lastUpdateTime: '2026-10-25T14:42:14Z'
      message: JAXJob vit-jax is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-25T14:42:24Z'
      lastUpdateTime: '2026-10-25T14:42:24Z'
      message: JAXJob vit-jax is running.
      reason: JAXJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-10-25T14:42:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T14:42:15Z'
    labels:
      training.kubeflow.org/job-name: vit-jax
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: vit-jax-worker-0
    namespace: research
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: vit-jax
      uid: 065c5f4e-f5c6-4eb4-922e-f6818e188d87
    resourceVersion: '72012509'
    uid: 0273a55e-9c69-4ae7-b90e-8d606ec56592
  spec:
    containers:
    - command:
      - python
      - main.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: vit-jax-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/research/vit:jax0.4
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-04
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
      lastTransitionTime: '2026-10-25T14:42:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3bc29ba8caafe4e76e4632270b8fbaa0ba0479b05449b9ffc6c122cb53af1aa4
      image: registry.example.com/research/vit:jax0.4
      imageID: registry.example.com/research/vit@sha256:acb079e6bca7570e00701e1aa9083b69b2c42596494a489c38d9d33273953999
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T14:42:23Z'
    hostIP: 10.20.0.14
    phase: Running
    podIP: 10.42.4.108
    qosClass: Guaranteed
    startTime: '2026-10-25T14:42:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T14:42:15Z'
    labels:
      training.kubeflow.org/job-name: vit-jax
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: vit-jax-worker-1
    namespace: research
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: vit-jax
      uid: 065c5f4e-f5c6-4eb4-922e-f6818e188d87
    resourceVersion: '72013760'
    uid: d4dd5abe-19c0-4f9d-ab19-57c504f20167
  spec:
    containers:
    - command:
      - python
      - main.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: vit-jax-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/research/vit:jax0.4
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-07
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
      lastTransitionTime: '2026-10-25T14:42:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T14:42:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3685224a274b19cf6793c1a39cf86519077422d7e09432b54e94147cba470064
      image: registry.example.com/research/vit:jax0.4
      imageID: registry.example.com/research/vit@sha256:acb079e6bca7570e00701e1aa9083b69b2c42596494a489c38d9d33273953999
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T14:42:24Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.229
    qosClass: Guaranteed
    startTime: '2026-10-25T14:42:16Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:15Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: vit-jax
    namespace: research
    uid: 065c5f4e-f5c6-4eb4-922e-f6818e188d87
  kind: Event
  lastTimestamp: '2026-10-25T14:42:15Z'
  message: 'Created pod: vit-jax-worker-0'
  metadata:
    creationTimestamp: '2026-10-25T14:42:15Z'
    name: vit-jax.18e1ccd36dd450fc
    namespace: research
    resourceVersion: '72011476'
    uid: cf6b8f3c-4669-4496-a482-68c2818c0ffe
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:15Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: vit-jax
    namespace: research
    uid: 065c5f4e-f5c6-4eb4-922e-f6818e188d87
  kind: Event
  lastTimestamp: '2026-10-25T14:42:15Z'
  message: 'Created pod: vit-jax-worker-1'
  metadata:
    creationTimestamp: '2026-10-25T14:42:15Z'
    name: vit-jax.18e1ccd36762da2f
    namespace: research
    resourceVersion: '72011695'
    uid: 8162eeae-1ebe-4451-ac22-8840fb96b239
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-0
    namespace: research
    uid: 0273a55e-9c69-4ae7-b90e-8d606ec56592
  kind: Event
  lastTimestamp: '2026-10-25T14:42:16Z'
  message: Successfully assigned research/vit-jax-worker-0 to gpu-node-04
  metadata:
    creationTimestamp: '2026-10-25T14:42:16Z'
    name: vit-jax-worker-0.18e1ccd3a330ce9c
    namespace: research
    resourceVersion: '72011721'
    uid: d5ab83fe-abc2-42f3-a538-ff10cc751952
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-1
    namespace: research
    uid: d4dd5abe-19c0-4f9d-ab19-57c504f20167
  kind: Event
  lastTimestamp: '2026-10-25T14:42:16Z'
  message: Successfully assigned research/vit-jax-worker-1 to gpu-node-07
  metadata:
    creationTimestamp: '2026-10-25T14:42:16Z'
    name: vit-jax-worker-1.18e1ccd3adef806c
    namespace: research
    resourceVersion: '72012549'
    uid: 5fa7dd3c-7c75-4300-b725-c0233fa0b67c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-0
    namespace: research
    uid: 0273a55e-9c69-4ae7-b90e-8d606ec56592
  kind: Event
  lastTimestamp: '2026-10-25T14:42:23Z'
  message: Container image "registry.example.com/research/vit:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T14:42:23Z'
    name: vit-jax-worker-0.18e1ccd55a23df26
    namespace: research
    resourceVersion: '72012020'
    uid: 32bba281-fe15-409d-9033-02e710f51b7e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-0
    namespace: research
    uid: 0273a55e-9c69-4ae7-b90e-8d606ec56592
  kind: Event
  lastTimestamp: '2026-10-25T14:42:23Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-10-25T14:42:23Z'
    name: vit-jax-worker-0.18e1ccd55b4f7904
    namespace: research
    resourceVersion: '72012218'
    uid: b17b5575-d9be-4dcc-a65e-b3aeb53b0ff9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-0
    namespace: research
    uid: 0273a55e-9c69-4ae7-b90e-8d606ec56592
  kind: Event
  lastTimestamp: '2026-10-25T14:42:23Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-10-25T14:42:23Z'
    name: vit-jax-worker-0.18e1ccd54666e155
    namespace: research
    resourceVersion: '72012292'
    uid: 4f3fb0a5-5ff3-4a4e-95d7-c40bd2d7d1a0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-1
    namespace: research
    uid: d4dd5abe-19c0-4f9d-ab19-57c504f20167
  kind: Event
  lastTimestamp: '2026-10-25T14:42:24Z'
  message: Container image "registry.example.com/research/vit:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T14:42:24Z'
    name: vit-jax-worker-1.18e1ccd581758f3b
    namespace: research
    resourceVersion: '72012690'
    uid: 23d6b6c4-5c23-4a14-bb04-f495d26d1150
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-1
    namespace: research
    uid: d4dd5abe-19c0-4f9d-ab19-57c504f20167
  kind: Event
  lastTimestamp: '2026-10-25T14:42:24Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-10-25T14:42:24Z'
    name: vit-jax-worker-1.18e1ccd582f35d84
    namespace: research
    resourceVersion: '72013083'
    uid: 7f0691ca-45a2-4ee5-bfd7-26cc483619e1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T14:42:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-jax-worker-1
    namespace: research
    uid: d4dd5abe-19c0-4f9d-ab19-57c504f20167
  kind: Event
  lastTimestamp: '2026-10-25T14:42:24Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-10-25T14:42:24Z'
    name: vit-jax-worker-1.18e1ccd584d6c9a8
    namespace: research
    resourceVersion: '72013408'
    uid: 4c0cce6c-d3af-4785-8609-dde5d6d1f7f1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
kind: List
metadata:
  resourceVersion: ''
