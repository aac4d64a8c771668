apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-10-20T16:03:35Z'
    generation: 1
    name: inception-ps
    namespace: kubeflow-user
    resourceVersion: '84753260'
    uid: 369858e4-3497-416f-a7d9-830dc53190bf
  spec:
    successPolicy: AllWorkers
    tfReplicaSpecs:
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - dist_train.py
              - --sync_replicas
              - --train_steps=3000
              image: registry.example.com/ml/tf-benchmarks:1.5
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      Worker:
        replicas: 3
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - dist_train.py
              - --sync_replicas
              - --train_steps=3000
              image: registry.example.com/ml/tf-benchmarks:1.5
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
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
    - lastTransitionTime: '2026-10-20T16:03:35Z'
      lastUpdateTime: '2026-10-20T16:03:35Z'
      message: TFJob kubeflow-user/inception-ps is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-20T16:03:45Z'
      lastUpdateTime: '2026-10-20T16:03:45Z'
      message: TFJob kubeflow-user/inception-ps is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      PS:
        active: 1
      Worker:
        active: 1
        succeeded: 2
    startTime: '2026-10-20T16:03:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T16:03:36Z'
    labels:
      training.kubeflow.org/job-name: inception-ps
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: inception-ps-ps-0
    namespace: kubeflow-user
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: inception-ps
      uid: 369858e4-3497-416f-a7d9-830dc53190bf
    resourceVersion: '84754144'
    uid: cb62f4e1-5cf0-4829-a8e0-26b59aa10c8a
  spec:
    containers:
    - command:
      - python
      - dist_train.py
      - --sync_replicas
      - --train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["inception-ps-ps-0.kubeflow-user.svc:2222"],"worker":["inception-ps-worker-0.kubeflow-user.svc:2222","inception-ps-worker-1.kubeflow-user.svc:2222","inception-ps-worker-2.kubeflow-user.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/tf-benchmarks:1.5
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-13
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:39Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://06170b48c7e5c7eeca5ee977cd4abfe70a7a1061cb12e7965f15a379e42ceda4
      image: registry.example.com/ml/tf-benchmarks:1.5
      imageID: registry.example.com/ml/tf-benchmarks@sha256:aa827b51f5bc94eef304f468278490be5389dba4515c905577a3839e08a24bd6
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T16:03:44Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.111
    qosClass: Guaranteed
    startTime: '2026-10-20T16:03:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T16:03:36Z'
    labels:
      training.kubeflow.org/job-name: inception-ps
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: inception-ps-worker-0
    namespace: kubeflow-user
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: inception-ps
      uid: 369858e4-3497-416f-a7d9-830dc53190bf
    resourceVersion: '84754481'
    uid: ba3b6339-aeda-4da4-b7d6-270a2ad49305
  spec:
    containers:
    - command:
      - python
      - dist_train.py
      - --sync_replicas
      - --train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["inception-ps-ps-0.kubeflow-user.svc:2222"],"worker":["inception-ps-worker-0.kubeflow-user.svc:2222","inception-ps-worker-1.kubeflow-user.svc:2222","inception-ps-worker-2.kubeflow-user.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/tf-benchmarks:1.5
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-14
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
      lastTransitionTime: '2026-10-20T16:39:20Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:39:19Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:39:19Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b019f99f5100eb0e5533578672494e6fe7ed0ab16b51d7dcbfdc2fe647611c68
      image: registry.example.com/ml/tf-benchmarks:1.5
      imageID: registry.example.com/ml/tf-benchmarks@sha256:aa827b51f5bc94eef304f468278490be5389dba4515c905577a3839e08a24bd6
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b019f99f5100eb0e5533578672494e6fe7ed0ab16b51d7dcbfdc2fe647611c68
          exitCode: 0
          finishedAt: '2026-10-20T16:39:19Z'
          reason: Completed
          startedAt: '2026-10-20T16:03:45Z'
    hostIP: 10.20.0.24
    phase: Succeeded
    podIP: 10.42.14.181
    qosClass: Guaranteed
    startTime: '2026-10-20T16:03:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T16:03:36Z'
    labels:
      training.kubeflow.org/job-name: inception-ps
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: inception-ps-worker-1
    namespace: kubeflow-user
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: inception-ps
      uid: 369858e4-3497-416f-a7d9-830dc53190bf
    resourceVersion: '84754682'
    uid: 208b10b2-a1f0-411b-8eea-84e8d4584125
  spec:
    containers:
    - command:
      - python
      - dist_train.py
      - --sync_replicas
      - --train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["inception-ps-ps-0.kubeflow-user.svc:2222"],"worker":["inception-ps-worker-0.kubeflow-user.svc:2222","inception-ps-worker-1.kubeflow-user.svc:2222","inception-ps-worker-2.kubeflow-user.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/ml/tf-benchmarks:1.5
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-16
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
      lastTransitionTime: '2026-10-20T16:39:21Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:39:20Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:39:20Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d63aaa312971b37f49ae91cef64c416e29e08663a9764bd401f4466877fda63c
      image: registry.example.com/ml/tf-benchmarks:1.5
      imageID: registry.example.com/ml/tf-benchmarks@sha256:aa827b51f5bc94eef304f468278490be5389dba4515c905577a3839e08a24bd6
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d63aaa312971b37f49ae91cef64c416e29e08663a9764bd401f4466877fda63c
          exitCode: 0
          finishedAt: '2026-10-20T16:39:20Z'
          reason: Completed
          startedAt: '2026-10-20T16:03:46Z'
    hostIP: 10.20.0.26
    phase: Succeeded
    podIP: 10.42.16.85
    qosClass: Guaranteed
    startTime: '2026-10-20T16:03:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T16:03:36Z'
    labels:
      training.kubeflow.org/job-name: inception-ps
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: inception-ps-worker-2
    namespace: kubeflow-user
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: inception-ps
      uid: 369858e4-3497-416f-a7d9-830dc53190bf
    resourceVersion: '84755445'
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  spec:
    containers:
    - command:
      - python
      - dist_train.py
      - --sync_replicas
      - --train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["inception-ps-ps-0.kubeflow-user.svc:2222"],"worker":["inception-ps-worker-0.kubeflow-user.svc:2222","inception-ps-worker-1.kubeflow-user.svc:2222","inception-ps-worker-2.kubeflow-user.svc:2222"]},"task":{"type":"worker","index":2},"environment":"cloud"}'
      image: registry.example.com/ml/tf-benchmarks:1.5
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:39Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:40:45Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:40:45Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T16:03:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1c0d6e84b5c2866636587aca548393753049aa82e54900803390e653d4edd0ce
      image: registry.example.com/ml/tf-benchmarks:1.5
      imageID: registry.example.com/ml/tf-benchmarks@sha256:aa827b51f5bc94eef304f468278490be5389dba4515c905577a3839e08a24bd6
      lastState:
        terminated:
          containerID: containerd://1f15598de9af6e611821edc08f59ab8165a9ea85ec9d7a0584b83a7b9e6d7ded
          exitCode: 255
          finishedAt: '2026-10-20T16:39:13Z'
          reason: Unknown
          startedAt: '2026-10-20T16:03:47Z'
      name: tensorflow
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-10-20T16:40:45Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.182
    qosClass: Guaranteed
    startTime: '2026-10-20T16:03:37Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T16:39:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inception-ps-worker-2
    namespace: kubeflow-user
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  kind: Event
  lastTimestamp: '2026-10-20T16:39:55Z'
  message: Node is not ready
  metadata:
    creationTimestamp: '2026-10-20T16:39:55Z'
    name: inception-ps-worker-2.18e04a585c671be3
    namespace: kubeflow-user
    resourceVersion: '84753611'
    uid: deefa926-87a5-4b48-96ef-426ed837c92e
  reason: NodeNotReady
  reportingComponent: node-controller
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T16:40:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inception-ps-worker-2
    namespace: kubeflow-user
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  kind: Event
  lastTimestamp: '2026-10-20T16:40:42Z'
  message: Pod sandbox changed, it will be killed and re-created.
  metadata:
    creationTimestamp: '2026-10-20T16:40:42Z'
    name: inception-ps-worker-2.18e04a6351a8b762
    namespace: kubeflow-user
    resourceVersion: '84753966'
    uid: fceaee22-f53c-4023-8e16-db318af2be01
  reason: SandboxChanged
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-20T16:03:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inception-ps-worker-2
    namespace: kubeflow-user
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  kind: Event
  lastTimestamp: '2026-10-20T16:40:45Z'
  message: Container image "registry.example.com/ml/tf-benchmarks:1.5" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T16:03:47Z'
    name: inception-ps-worker-2.18e0485f92bca264
    namespace: kubeflow-user
    resourceVersion: '84754762'
    uid: b2be1f9b-7983-464b-a85f-94e1173f5649
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-20T16:03:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inception-ps-worker-2
    namespace: kubeflow-user
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  kind: Event
  lastTimestamp: '2026-10-20T16:40:45Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-10-20T16:03:47Z'
    name: inception-ps-worker-2.18e0485faa82c353
    namespace: kubeflow-user
    resourceVersion: '84754927'
    uid: df831359-eabc-4225-8ede-7f64c5045eaf
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-20T16:03:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inception-ps-worker-2
    namespace: kubeflow-user
    uid: 999dbe7e-1176-4660-a7cd-cc941d6a4d1c
  kind: Event
  lastTimestamp: '2026-10-20T16:40:45Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-10-20T16:03:47Z'
    name: inception-ps-worker-2.18e0485fa1fc030a
    namespace: kubeflow-user
    resourceVersion: '84755276'
    uid: e49b1971-e9c5-48b7-9865-a8833f84c1ee
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
