apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-11-21T01:37:52Z'
    generation: 1
    name: hydrogen-vmc
    namespace: physics
    resourceVersion: '73068590'
    uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - command:
              - python
              - src/main.py
              image: registry.example.com/sci/vmc:jax0.4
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
    completionTime: '2026-11-21T01:44:40Z'
    conditions:
    - lastTransitionTime: '2026-11-21T01:37:52Z'
      lastUpdateTime: '2026-11-21T01:37:52Z'
      message: JAXJob hydrogen-vmc is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-21T01:44:40Z'
      lastUpdateTime: '2026-11-21T01:44:40Z'
      message: JAXJob hydrogen-vmc is running.
      reason: JAXJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-21T01:44:40Z'
      lastUpdateTime: '2026-11-21T01:44:40Z'
      message: JAXJob hydrogen-vmc is failed because 1 Worker replica(s) failed.
      reason: JAXJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        failed: 2
    startTime: '2026-11-21T01:37:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-21T01:37:53Z'
    labels:
      training.kubeflow.org/job-name: hydrogen-vmc
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: hydrogen-vmc-worker-0
    namespace: physics
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: hydrogen-vmc
      uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
    resourceVersion: '73070515'
    uid: 7e06149e-ae51-40f6-905a-7325e1997ecd
  spec:
    containers:
    - command:
      - python
      - src/main.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: hydrogen-vmc-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/sci/vmc:jax0.4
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
    nodeName: gpu-node-17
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
      lastTransitionTime: '2026-11-21T01:44:39Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:37:54Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:44:38Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:44:38Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:37:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://78c0dbce16bb74ea4f22c8969194268d08ada141caa437f94114bd7bb1c2a0a8
      image: registry.example.com/sci/vmc:jax0.4
      imageID: registry.example.com/sci/vmc@sha256:325c7a7432c14423640f369679e325c94d9875d53c6119018b4ba4f547db5025
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://78c0dbce16bb74ea4f22c8969194268d08ada141caa437f94114bd7bb1c2a0a8
          exitCode: 1
          finishedAt: '2026-11-21T01:44:38Z'
          reason: Error
          startedAt: '2026-11-21T01:38:01Z'
    hostIP: 10.20.0.27
    phase: Failed
    podIP: 10.42.17.224
    qosClass: Guaranteed
    startTime: '2026-11-21T01:37:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-21T01:37:53Z'
    labels:
      training.kubeflow.org/job-name: hydrogen-vmc
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: hydrogen-vmc-worker-1
    namespace: physics
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: hydrogen-vmc
      uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
    resourceVersion: '73071323'
    uid: f8f26a5b-cb32-40c5-b924-2abb2ad64462
  spec:
    containers:
    - command:
      - python
      - src/main.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: hydrogen-vmc-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/sci/vmc:jax0.4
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
    nodeName: gpu-node-20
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
      lastTransitionTime: '2026-11-21T01:44:40Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:37:54Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:44:39Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:44:39Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-21T01:37:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a6c108651c67c557a946da85f41ac3fecc467fbf28ed75d665349d3e777b027e
      image: registry.example.com/sci/vmc:jax0.4
      imageID: registry.example.com/sci/vmc@sha256:325c7a7432c14423640f369679e325c94d9875d53c6119018b4ba4f547db5025
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a6c108651c67c557a946da85f41ac3fecc467fbf28ed75d665349d3e777b027e
          exitCode: 1
          finishedAt: '2026-11-21T01:44:39Z'
          reason: Error
          startedAt: '2026-11-21T01:38:02Z'
    hostIP: 10.20.0.30
    phase: Failed
    podIP: 10.42.20.32
    qosClass: Guaranteed
    startTime: '2026-11-21T01:37:54Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:37:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: hydrogen-vmc
    namespace: physics
    uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
  kind: Event
  lastTimestamp: '2026-11-21T01:37:53Z'
  message: 'Created pod: hydrogen-vmc-worker-0'
  metadata:
    creationTimestamp: '2026-11-21T01:37:53Z'
    name: hydrogen-vmc.18e9ebb145227ad4
    namespace: physics
    resourceVersion: '73068969'
    uid: 9a314336-01d9-4ac2-b0a5-33428ba0d970
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:37:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: hydrogen-vmc
    namespace: physics
    uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
  kind: Event
  lastTimestamp: '2026-11-21T01:37:53Z'
  message: 'Created pod: hydrogen-vmc-worker-1'
  metadata:
    creationTimestamp: '2026-11-21T01:37:53Z'
    name: hydrogen-vmc.18e9ebb149d7eb11
    namespace: physics
    resourceVersion: '73069366'
    uid: 5285a7bf-7c68-4050-9a59-7f85b4a18b2d
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:37:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-0
    namespace: physics
    uid: 7e06149e-ae51-40f6-905a-7325e1997ecd
  kind: Event
  lastTimestamp: '2026-11-21T01:37:54Z'
  message: Successfully assigned physics/hydrogen-vmc-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-11-21T01:37:54Z'
    name: hydrogen-vmc-worker-0.18e9ebb198444ecf
    namespace: physics
    resourceVersion: '73069751'
    uid: 5f3ae6c1-ed0e-4004-a52f-c855ce7cb4f6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:37:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-1
    namespace: physics
    uid: f8f26a5b-cb32-40c5-b924-2abb2ad64462
  kind: Event
  lastTimestamp: '2026-11-21T01:37:54Z'
  message: Successfully assigned physics/hydrogen-vmc-worker-1 to gpu-node-20
  metadata:
    creationTimestamp: '2026-11-21T01:37:54Z'
    name: hydrogen-vmc-worker-1.18e9ebb193b0f38a
    namespace: physics
    resourceVersion: '73070687'
    uid: e3cf7a9f-e6c2-4404-97c0-3605117feab8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-0
    namespace: physics
    uid: 7e06149e-ae51-40f6-905a-7325e1997ecd
  kind: Event
  lastTimestamp: '2026-11-21T01:38:01Z'
  message: Container image "registry.example.com/sci/vmc:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-11-21T01:38:01Z'
    name: hydrogen-vmc-worker-0.18e9ebb327fa5a83
    namespace: physics
    resourceVersion: '73069841'
    uid: c6b5b6ab-dca4-40f3-ad3b-347800c405b7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-0
    namespace: physics
    uid: 7e06149e-ae51-40f6-905a-7325e1997ecd
  kind: Event
  lastTimestamp: '2026-11-21T01:38:01Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-11-21T01:38:01Z'
    name: hydrogen-vmc-worker-0.18e9ebb326937f12
    namespace: physics
    resourceVersion: '73069980'
    uid: 399afaca-27d2-4187-8da3-0121d92362e5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-0
    namespace: physics
    uid: 7e06149e-ae51-40f6-905a-7325e1997ecd
  kind: Event
  lastTimestamp: '2026-11-21T01:38:01Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-11-21T01:38:01Z'
    name: hydrogen-vmc-worker-0.18e9ebb3390e7ebc
    namespace: physics
    resourceVersion: '73070334'
    uid: 52ab5920-4b33-4d82-9da6-06f4ac00cd73
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-1
    namespace: physics
    uid: f8f26a5b-cb32-40c5-b924-2abb2ad64462
  kind: Event
  lastTimestamp: '2026-11-21T01:38:02Z'
  message: Container image "registry.example.com/sci/vmc:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-11-21T01:38:02Z'
    name: hydrogen-vmc-worker-1.18e9ebb36ae3c584
    namespace: physics
    resourceVersion: '73070832'
    uid: 7e269404-5031-45a6-bfd5-ffb3593e51f8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-1
    namespace: physics
    uid: f8f26a5b-cb32-40c5-b924-2abb2ad64462
  kind: Event
  lastTimestamp: '2026-11-21T01:38:02Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-11-21T01:38:02Z'
    name: hydrogen-vmc-worker-1.18e9ebb35ed98224
    namespace: physics
    resourceVersion: '73070905'
    uid: fb27b957-904e-4e8d-b580-1257605dc323
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:38:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hydrogen-vmc-worker-1
    namespace: physics
    uid: f8f26a5b-cb32-40c5-b924-2abb2ad64462
  kind: Event
  lastTimestamp: '2026-11-21T01:38:02Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-11-21T01:38:02Z'
    name: hydrogen-vmc-worker-1.18e9ebb35f1e3be6
    namespace: physics
    resourceVersion: '73071135'
    uid: 16cab83e-fbae-49ac-865a-8dce31a6b0ac
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-21T01:44:40Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: hydrogen-vmc
    namespace: physics
    uid: 3ba9a28e-1452-4081-9d0e-1c1353093272
  kind: Event
  lastTimestamp: '2026-11-21T01:44:40Z'
  message: JAXJob hydrogen-vmc is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-21T01:44:40Z'
    name: hydrogen-vmc.18e9ec100a9961f7
    namespace: physics
    resourceVersion: '73069539'
    uid: 813b4a66-f9eb-4953-95ab-683b2f57a7f4
  reason: JAXJobFailed
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
