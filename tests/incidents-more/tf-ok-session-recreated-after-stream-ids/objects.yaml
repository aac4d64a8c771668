apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-07-10T06:16:24Z'
    generation: 1
    name: ctr-online
    namespace: ads
    resourceVersion: '87861415'
    uid: e9c2ec0a-e0cc-4d81-8269-ff5fbbb81f08
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train_online.py
              image: registry.example.com/ads/ctr:tf1.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
      PS:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train_online.py
              image: registry.example.com/ads/ctr:tf1.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train_online.py
              image: registry.example.com/ads/ctr:tf1.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
  status:
    conditions:
    - lastTransitionTime: '2026-07-10T06:16:24Z'
      lastUpdateTime: '2026-07-10T06:16:24Z'
      message: TFJob ads/ctr-online is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-07-10T06:16:34Z'
      lastUpdateTime: '2026-07-10T06:16:34Z'
      message: TFJob ads/ctr-online is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 2
      Worker:
        active: 1
    startTime: '2026-07-10T06:16:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-10T06:16:25Z'
    labels:
      training.kubeflow.org/job-name: ctr-online
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: ctr-online-chief-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-online
      uid: e9c2ec0a-e0cc-4d81-8269-ff5fbbb81f08
    resourceVersion: '87861717'
    uid: 1e0b4470-90f2-4b41-8b5c-322a517c2520
  spec:
    containers:
    - command:
      - python
      - train_online.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-online-chief-0.ads.svc:2222"],"ps":["ctr-online-ps-0.ads.svc:2222","ctr-online-ps-1.ads.svc:2222"],"worker":["ctr-online-worker-0.ads.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-09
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
      lastTransitionTime: '2026-07-10T06:16:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://16203588949e9bbc21391debaf39f566c1077d4c7d9b93574d92e148d4f9bf11
      image: registry.example.com/ads/ctr:tf1.8
      imageID: registry.example.com/ads/ctr@sha256:302b84180f2c39332d6cc60a24e873818ebe8349ceb1248247cb60644cbc424e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-10T06:16:33Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.107
    qosClass: Guaranteed
    startTime: '2026-07-10T06:16:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-10T06:16:25Z'
    labels:
      training.kubeflow.org/job-name: ctr-online
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: ctr-online-ps-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-online
      uid: e9c2ec0a-e0cc-4d81-8269-ff5fbbb81f08
    resourceVersion: '87861812'
    uid: 20165be9-13d3-457b-9429-76e1d031d809
  spec:
    containers:
    - command:
      - python
      - train_online.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-online-chief-0.ads.svc:2222"],"ps":["ctr-online-ps-0.ads.svc:2222","ctr-online-ps-1.ads.svc:2222"],"worker":["ctr-online-worker-0.ads.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-11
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
      lastTransitionTime: '2026-07-10T06:16:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e33c2b13e0578ce1aeea475e2779d33a4553850d2dd002ab2c720df70de1fd17
      image: registry.example.com/ads/ctr:tf1.8
      imageID: registry.example.com/ads/ctr@sha256:302b84180f2c39332d6cc60a24e873818ebe8349ceb1248247cb60644cbc424e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-10T06:16:34Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.66
    qosClass: Guaranteed
    startTime: '2026-07-10T06:16:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-10T06:16:25Z'
    labels:
      training.kubeflow.org/job-name: ctr-online
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: ps
    name: ctr-online-ps-1
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-online
      uid: e9c2ec0a-e0cc-4d81-8269-ff5fbbb81f08
    resourceVersion: '87862132'
    uid: 35aec398-47dc-487f-a4b9-707d2dab8360
  spec:
    containers:
    - command:
      - python
      - train_online.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-online-chief-0.ads.svc:2222"],"ps":["ctr-online-ps-0.ads.svc:2222","ctr-online-ps-1.ads.svc:2222"],"worker":["ctr-online-worker-0.ads.svc:2222"]},"task":{"type":"ps","index":1},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-12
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
      lastTransitionTime: '2026-07-10T06:16:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:35Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:35Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5fc9f9e57189e37e23f7ca43c40012aa42f7e05aa3fb78e62a6e1d38b3ca7cc7
      image: registry.example.com/ads/ctr:tf1.8
      imageID: registry.example.com/ads/ctr@sha256:302b84180f2c39332d6cc60a24e873818ebe8349ceb1248247cb60644cbc424e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-10T06:16:35Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.23
    qosClass: Guaranteed
    startTime: '2026-07-10T06:16:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-10T06:16:25Z'
    labels:
      training.kubeflow.org/job-name: ctr-online
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ctr-online-worker-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-online
      uid: e9c2ec0a-e0cc-4d81-8269-ff5fbbb81f08
    resourceVersion: '87862371'
    uid: 86502dce-b431-4b6d-8eca-ce3469224aab
  spec:
    containers:
    - command:
      - python
      - train_online.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-online-chief-0.ads.svc:2222"],"ps":["ctr-online-ps-0.ads.svc:2222","ctr-online-ps-1.ads.svc:2222"],"worker":["ctr-online-worker-0.ads.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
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
      lastTransitionTime: '2026-07-10T06:16:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-07-10T06:16:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://15f4dc5b96dad1482b3ee99734c33e930550e173b9d5933d7b5ba23442bf83a2
      image: registry.example.com/ads/ctr:tf1.8
      imageID: registry.example.com/ads/ctr@sha256:302b84180f2c39332d6cc60a24e873818ebe8349ceb1248247cb60644cbc424e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-10T06:16:36Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.206
    qosClass: Guaranteed
    startTime: '2026-07-10T06:16:26Z'
kind: List
metadata:
  resourceVersion: ''
