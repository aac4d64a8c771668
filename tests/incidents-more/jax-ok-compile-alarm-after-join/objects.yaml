apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-11-10T04:44:29Z'
    generation: 1
    name: world-model
    namespace: rl
    resourceVersion: '85326672'
    uid: ee2961ae-9f8a-41e5-abad-40393aa22064
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/rl/world-model:jax0.5
              name: jax
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-11-10T04:44:29Z'
      lastUpdateTime: '2026-11-10T04:44:29Z'
      message: JAXJob world-model is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-10T04:44:39Z'
      lastUpdateTime: '2026-11-10T04:44:39Z'
      message: JAXJob world-model is running.
      reason: JAXJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-11-10T04:44:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T04:44:30Z'
    labels:
      training.kubeflow.org/job-name: world-model
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: world-model-worker-0
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: world-model
      uid: ee2961ae-9f8a-41e5-abad-40393aa22064
    resourceVersion: '85328423'
    uid: 4f9ffe69-4da1-49ad-a830-6d9987bdb4cd
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: world-model-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/rl/world-model:jax0.5
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-10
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
      lastTransitionTime: '2026-11-10T04:44:33Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:31Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:31Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b697f0d5f8cf1167a9554f6ecb477de5de67fe68fa7626ffa4161d1d6b7243ef
      image: registry.example.com/rl/world-model:jax0.5
      imageID: registry.example.com/rl/world-model@sha256:02aaa181681e8c66a26411acc3376d84897cc405dab7fde8ce8b03da7400497c
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T04:44:38Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.176
    qosClass: Guaranteed
    startTime: '2026-11-10T04:44:31Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T04:44:30Z'
    labels:
      training.kubeflow.org/job-name: world-model
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: world-model-worker-1
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: world-model
      uid: ee2961ae-9f8a-41e5-abad-40393aa22064
    resourceVersion: '85329218'
    uid: 7f0d924c-b54d-4db9-8d18-1a85076f1eb4
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: world-model-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/rl/world-model:jax0.5
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:33Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:31Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T04:44:31Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8f7c662751d419330e76f9379faf5efde63a5bad652ab1a35c2b606d58f84028
      image: registry.example.com/rl/world-model:jax0.5
      imageID: registry.example.com/rl/world-model@sha256:02aaa181681e8c66a26411acc3376d84897cc405dab7fde8ce8b03da7400497c
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T04:44:39Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.81
    qosClass: Guaranteed
    startTime: '2026-11-10T04:44:31Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:30Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: world-model
    namespace: rl
    uid: ee2961ae-9f8a-41e5-abad-40393aa22064
  kind: Event
  lastTimestamp: '2026-11-10T04:44:30Z'
  message: 'Created pod: world-model-worker-0'
  metadata:
    creationTimestamp: '2026-11-10T04:44:30Z'
    name: world-model.18e6957e0d2b241f
    namespace: rl
    resourceVersion: '85326695'
    uid: 8d5e32c6-aa50-4d3c-8c0a-08027c1ba03e
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:30Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: world-model
    namespace: rl
    uid: ee2961ae-9f8a-41e5-abad-40393aa22064
  kind: Event
  lastTimestamp: '2026-11-10T04:44:30Z'
  message: 'Created pod: world-model-worker-1'
  metadata:
    creationTimestamp: '2026-11-10T04:44:30Z'
    name: world-model.18e6957e22c0342b
    namespace: rl
    resourceVersion: '85327011'
    uid: e3b04900-8565-42e5-a0ce-0ee49468ab64
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-0
    namespace: rl
    uid: 4f9ffe69-4da1-49ad-a830-6d9987bdb4cd
  kind: Event
  lastTimestamp: '2026-11-10T04:44:31Z'
  message: Successfully assigned rl/world-model-worker-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-11-10T04:44:31Z'
    name: world-model-worker-0.18e6957e46218d7a
    namespace: rl
    resourceVersion: '85327233'
    uid: 4eade480-f3b2-4195-b3a4-8fce00458d41
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-1
    namespace: rl
    uid: 7f0d924c-b54d-4db9-8d18-1a85076f1eb4
  kind: Event
  lastTimestamp: '2026-11-10T04:44:31Z'
  message: Successfully assigned rl/world-model-worker-1 to gpu-node-13
  metadata:
    creationTimestamp: '2026-11-10T04:44:31Z'
    name: world-model-worker-1.18e6957e4e86c0d0
    namespace: rl
    resourceVersion: '85328434'
    uid: 434bdef2-e114-44f8-a8ec-e6004817a73e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-0
    namespace: rl
    uid: 4f9ffe69-4da1-49ad-a830-6d9987bdb4cd
  kind: Event
  lastTimestamp: '2026-11-10T04:44:38Z'
  message: Container image "registry.example.com/rl/world-model:jax0.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T04:44:38Z'
    name: world-model-worker-0.18e6957fed80ac7e
    namespace: rl
    resourceVersion: '85327572'
    uid: 35509df3-88f3-4874-95f7-2c193266806f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-0
    namespace: rl
    uid: 4f9ffe69-4da1-49ad-a830-6d9987bdb4cd
  kind: Event
  lastTimestamp: '2026-11-10T04:44:38Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-11-10T04:44:38Z'
    name: world-model-worker-0.18e6957fee3feab2
    namespace: rl
    resourceVersion: '85327759'
    uid: 8383df45-81cb-4619-9fb0-092bb9951841
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-0
    namespace: rl
    uid: 4f9ffe69-4da1-49ad-a830-6d9987bdb4cd
  kind: Event
  lastTimestamp: '2026-11-10T04:44:38Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-11-10T04:44:38Z'
    name: world-model-worker-0.18e6957fe6fbf6df
    namespace: rl
    resourceVersion: '85328158'
    uid: 65b151b5-727c-4617-b246-fb590c6f6422
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-1
    namespace: rl
    uid: 7f0d924c-b54d-4db9-8d18-1a85076f1eb4
  kind: Event
  lastTimestamp: '2026-11-10T04:44:39Z'
  message: Container image "registry.example.com/rl/world-model:jax0.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T04:44:39Z'
    name: world-model-worker-1.18e69580307f396a
    namespace: rl
    resourceVersion: '85328663'
    uid: 61be87ea-a4fa-44d5-baf0-1809fdd32805
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-1
    namespace: rl
    uid: 7f0d924c-b54d-4db9-8d18-1a85076f1eb4
  kind: Event
  lastTimestamp: '2026-11-10T04:44:39Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-11-10T04:44:39Z'
    name: world-model-worker-1.18e6958026c85e64
    namespace: rl
    resourceVersion: '85328866'
    uid: 487b329b-bc93-437f-a0e2-2eb2d45d0ce4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T04:44:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: world-model-worker-1
    namespace: rl
    uid: 7f0d924c-b54d-4db9-8d18-1a85076f1eb4
  kind: Event
  lastTimestamp: '2026-11-10T04:44:39Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-11-10T04:44:39Z'
    name: world-model-worker-1.18e6958034356ff8
    namespace: rl
    resourceVersion: '85329089'
    uid: b9424f10-1364-4556-b365-2360f32c2ab1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
