apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-10-15T05:27:02Z'
    generation: 1
    name: mnist-dist
    namespace: ci
    resourceVersion: '47178330'
    uid: 81464757-f28f-4f99-957f-bbfe3737f858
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
              - /app/dist_mnist.py
              image: registry.example.com/ml/dist-mnist:1.4
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 8Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /app/dist_mnist.py
              image: registry.example.com/ml/dist-mnist:1.4
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 8Gi
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /app/dist_mnist.py
              image: registry.example.com/ml-testing/test-worker:1.4
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 8Gi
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
    - lastTransitionTime: '2026-10-15T05:27:02Z'
      lastUpdateTime: '2026-10-15T05:27:02Z'
      message: TFJob ci/mnist-dist is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-15T05:27:12Z'
      lastUpdateTime: '2026-10-15T05:27:12Z'
      message: TFJob ci/mnist-dist is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 1
      Worker: {}
    startTime: '2026-10-15T05:27:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    labels:
      training.kubeflow.org/job-name: mnist-dist
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: mnist-dist-chief-0
    namespace: ci
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: mnist-dist
      uid: 81464757-f28f-4f99-957f-bbfe3737f858
    resourceVersion: '47182074'
    uid: 29dd6dcf-9dd0-4f5f-9e03-708985cbedb1
  spec:
    containers:
    - command:
      - python
      - /app/dist_mnist.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["mnist-dist-chief-0.ci.svc:2222"],"ps":["mnist-dist-ps-0.ci.svc:2222"],"worker":["mnist-dist-worker-0.ci.svc:2222","mnist-dist-worker-1.ci.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/dist-mnist:1.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-19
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
      lastTransitionTime: '2026-10-15T05:27:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://694ba6f294d4bef4951bc2a52eb6736ac688f0d3d59f34cf547821ed956fac5c
      image: registry.example.com/ml/dist-mnist:1.4
      imageID: registry.example.com/ml/dist-mnist@sha256:f88f3d9017f89940192cebdcdd889cb94b9d73108662f25a271882b0ce515b1e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-15T05:27:11Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.167
    qosClass: Guaranteed
    startTime: '2026-10-15T05:27:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    labels:
      training.kubeflow.org/job-name: mnist-dist
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: mnist-dist-ps-0
    namespace: ci
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: mnist-dist
      uid: 81464757-f28f-4f99-957f-bbfe3737f858
    resourceVersion: '47183141'
    uid: dfa18077-6182-4288-abad-4b1457c684a6
  spec:
    containers:
    - command:
      - python
      - /app/dist_mnist.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["mnist-dist-chief-0.ci.svc:2222"],"ps":["mnist-dist-ps-0.ci.svc:2222"],"worker":["mnist-dist-worker-0.ci.svc:2222","mnist-dist-worker-1.ci.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/dist-mnist:1.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
        requests:
          cpu: '4'
          memory: 8Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-21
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
      lastTransitionTime: '2026-10-15T05:27:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:12Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:12Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://82bf26315557a1e7ee1803fe54dc534d8f042da1ec1b40688d7c57ec8f2a0fcd
      image: registry.example.com/ml/dist-mnist:1.4
      imageID: registry.example.com/ml/dist-mnist@sha256:f88f3d9017f89940192cebdcdd889cb94b9d73108662f25a271882b0ce515b1e
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-15T05:27:12Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.216
    qosClass: Guaranteed
    startTime: '2026-10-15T05:27:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    labels:
      training.kubeflow.org/job-name: mnist-dist
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: mnist-dist-worker-0
    namespace: ci
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: mnist-dist
      uid: 81464757-f28f-4f99-957f-bbfe3737f858
    resourceVersion: '47183614'
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  spec:
    containers:
    - command:
      - python
      - /app/dist_mnist.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["mnist-dist-chief-0.ci.svc:2222"],"ps":["mnist-dist-ps-0.ci.svc:2222"],"worker":["mnist-dist-worker-0.ci.svc:2222","mnist-dist-worker-1.ci.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ml-testing/test-worker:1.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-23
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
      lastTransitionTime: '2026-10-15T05:27:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/ml-testing/test-worker:1.4
      imageID: ''
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "registry.example.com/ml-testing/test-worker:1.4"
          reason: ImagePullBackOff
    hostIP: 10.20.0.33
    phase: Pending
    podIP: 10.42.23.23
    qosClass: Guaranteed
    startTime: '2026-10-15T05:27:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    labels:
      training.kubeflow.org/job-name: mnist-dist
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: mnist-dist-worker-1
    namespace: ci
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: mnist-dist
      uid: 81464757-f28f-4f99-957f-bbfe3737f858
    resourceVersion: '47183856'
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  spec:
    containers:
    - command:
      - python
      - /app/dist_mnist.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["mnist-dist-chief-0.ci.svc:2222"],"ps":["mnist-dist-ps-0.ci.svc:2222"],"worker":["mnist-dist-worker-0.ci.svc:2222","mnist-dist-worker-1.ci.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/ml-testing/test-worker:1.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 8Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-24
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
      lastTransitionTime: '2026-10-15T05:27:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T05:27:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/ml-testing/test-worker:1.4
      imageID: ''
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "registry.example.com/ml-testing/test-worker:1.4"
          reason: ImagePullBackOff
    hostIP: 10.20.0.34
    phase: Pending
    podIP: 10.42.24.165
    qosClass: Guaranteed
    startTime: '2026-10-15T05:27:04Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: mnist-dist
    namespace: ci
    uid: 81464757-f28f-4f99-957f-bbfe3737f858
  kind: Event
  lastTimestamp: '2026-10-15T05:27:03Z'
  message: 'Created pod: mnist-dist-chief-0'
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    name: mnist-dist.18de9cb9bba57f0b
    namespace: ci
    resourceVersion: '47178627'
    uid: 85a304c3-234d-4593-8b39-50afa702ce48
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: mnist-dist
    namespace: ci
    uid: 81464757-f28f-4f99-957f-bbfe3737f858
  kind: Event
  lastTimestamp: '2026-10-15T05:27:03Z'
  message: 'Created pod: mnist-dist-ps-0'
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    name: mnist-dist.18de9cb9bf99eb31
    namespace: ci
    resourceVersion: '47178868'
    uid: 82e2cb17-65b9-44a3-810f-6cd3e74d7e95
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: mnist-dist
    namespace: ci
    uid: 81464757-f28f-4f99-957f-bbfe3737f858
  kind: Event
  lastTimestamp: '2026-10-15T05:27:03Z'
  message: 'Created pod: mnist-dist-worker-0'
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    name: mnist-dist.18de9cb9bb511ff5
    namespace: ci
    resourceVersion: '47179068'
    uid: a3c07e09-a4e9-40b4-8878-20c4e82217c8
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: mnist-dist
    namespace: ci
    uid: 81464757-f28f-4f99-957f-bbfe3737f858
  kind: Event
  lastTimestamp: '2026-10-15T05:27:03Z'
  message: 'Created pod: mnist-dist-worker-1'
  metadata:
    creationTimestamp: '2026-10-15T05:27:03Z'
    name: mnist-dist.18de9cb9bc743598
    namespace: ci
    resourceVersion: '47179381'
    uid: fa92b52d-b988-4122-bfd0-7daec18e38b9
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-chief-0
    namespace: ci
    uid: 29dd6dcf-9dd0-4f5f-9e03-708985cbedb1
  kind: Event
  lastTimestamp: '2026-10-15T05:27:04Z'
  message: Successfully assigned ci/mnist-dist-chief-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-10-15T05:27:04Z'
    name: mnist-dist-chief-0.18de9cb9f753b283
    namespace: ci
    resourceVersion: '47181420'
    uid: e43d324c-0a10-4595-9bc7-3be8f77864e5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-ps-0
    namespace: ci
    uid: dfa18077-6182-4288-abad-4b1457c684a6
  kind: Event
  lastTimestamp: '2026-10-15T05:27:04Z'
  message: Successfully assigned ci/mnist-dist-ps-0 to cpu-node-21
  metadata:
    creationTimestamp: '2026-10-15T05:27:04Z'
    name: mnist-dist-ps-0.18de9cb9fe6fed4e
    namespace: ci
    resourceVersion: '47182370'
    uid: ba363d1d-27be-4e18-aab5-fff6e1d0ca54
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-0
    namespace: ci
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  kind: Event
  lastTimestamp: '2026-10-15T05:27:04Z'
  message: Successfully assigned ci/mnist-dist-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-10-15T05:27:04Z'
    name: mnist-dist-worker-0.18de9cb9fb93ee5e
    namespace: ci
    resourceVersion: '47183228'
    uid: 8f9a6663-0072-42e5-8ec7-8ace2b75ac32
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-1
    namespace: ci
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  kind: Event
  lastTimestamp: '2026-10-15T05:27:04Z'
  message: Successfully assigned ci/mnist-dist-worker-1 to gpu-node-24
  metadata:
    creationTimestamp: '2026-10-15T05:27:04Z'
    name: mnist-dist-worker-1.18de9cb9e9b9c750
    namespace: ci
    resourceVersion: '47183829'
    uid: 7aaf9789-3616-49ab-b8c0-4e5863c44d5a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-chief-0
    namespace: ci
    uid: 29dd6dcf-9dd0-4f5f-9e03-708985cbedb1
  kind: Event
  lastTimestamp: '2026-10-15T05:27:11Z'
  message: Container image "registry.example.com/ml/dist-mnist:1.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-15T05:27:11Z'
    name: mnist-dist-chief-0.18de9cbb90fe0b4f
    namespace: ci
    resourceVersion: '47181427'
    uid: 00e6743d-df50-4d65-b780-0f63855fe032
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-chief-0
    namespace: ci
    uid: 29dd6dcf-9dd0-4f5f-9e03-708985cbedb1
  kind: Event
  lastTimestamp: '2026-10-15T05:27:11Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-10-15T05:27:11Z'
    name: mnist-dist-chief-0.18de9cbb8f1d553e
    namespace: ci
    resourceVersion: '47181622'
    uid: 77e530b1-c961-4df1-badc-c27781ee595b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-chief-0
    namespace: ci
    uid: 29dd6dcf-9dd0-4f5f-9e03-708985cbedb1
  kind: Event
  lastTimestamp: '2026-10-15T05:27:11Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-10-15T05:27:11Z'
    name: mnist-dist-chief-0.18de9cbb9a86d20e
    namespace: ci
    resourceVersion: '47181810'
    uid: cc16d2aa-7825-434f-a74c-2a2a0ece4ee4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-ps-0
    namespace: ci
    uid: dfa18077-6182-4288-abad-4b1457c684a6
  kind: Event
  lastTimestamp: '2026-10-15T05:27:12Z'
  message: Container image "registry.example.com/ml/dist-mnist:1.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-15T05:27:12Z'
    name: mnist-dist-ps-0.18de9cbbcee612ed
    namespace: ci
    resourceVersion: '47182563'
    uid: 317d9fae-7b07-450e-91aa-a601f2201abf
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-ps-0
    namespace: ci
    uid: dfa18077-6182-4288-abad-4b1457c684a6
  kind: Event
  lastTimestamp: '2026-10-15T05:27:12Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-10-15T05:27:12Z'
    name: mnist-dist-ps-0.18de9cbbd0cfc364
    namespace: ci
    resourceVersion: '47182723'
    uid: 3abb37ff-d6b3-435c-9155-e6951d667d33
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-15T05:27:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-ps-0
    namespace: ci
    uid: dfa18077-6182-4288-abad-4b1457c684a6
  kind: Event
  lastTimestamp: '2026-10-15T05:27:12Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-10-15T05:27:12Z'
    name: mnist-dist-ps-0.18de9cbbcd24a286
    namespace: ci
    resourceVersion: '47182812'
    uid: e6032e07-2ab2-4153-832b-ce438c397dbd
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-0
    namespace: ci
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  kind: Event
  lastTimestamp: '2026-10-15T05:43:02Z'
  message: Pulling image "registry.example.com/ml-testing/test-worker:1.4"
  metadata:
    creationTimestamp: '2026-10-15T05:27:07Z'
    name: mnist-dist-worker-0.18de9cba9ff57a3a
    namespace: ci
    resourceVersion: '47179729'
    uid: 112ce63b-d7db-4c30-9b46-b0ac4d0a5cee
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-1
    namespace: ci
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  kind: Event
  lastTimestamp: '2026-10-15T05:43:02Z'
  message: Pulling image "registry.example.com/ml-testing/test-worker:1.4"
  metadata:
    creationTimestamp: '2026-10-15T05:27:07Z'
    name: mnist-dist-worker-1.18de9cbab6d59455
    namespace: ci
    resourceVersion: '47180561'
    uid: 76c30226-390d-47ec-94d5-f6b005f32e05
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-0
    namespace: ci
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  kind: Event
  lastTimestamp: '2026-10-15T05:43:03Z'
  message: 'Failed to pull image "registry.example.com/ml-testing/test-worker:1.4": rpc error: code = Unknown desc = Error
    response from daemon: Get https://registry.example.com/v2/ml-testing/test-worker/manifests/1.4: denied: Token exchange
    failed for project ''ml-testing''.'
  metadata:
    creationTimestamp: '2026-10-15T05:27:08Z'
    name: mnist-dist-worker-0.18de9cbae7b05bec
    namespace: ci
    resourceVersion: '47179939'
    uid: fd9c55e5-a725-4dda-a83c-8b64f97cfe78
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Warning
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-0
    namespace: ci
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  kind: Event
  lastTimestamp: '2026-10-15T05:43:03Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-10-15T05:27:08Z'
    name: mnist-dist-worker-0.18de9cbaf25cb0ec
    namespace: ci
    resourceVersion: '47180250'
    uid: d9d58949-3838-42c4-b586-815c4ff5c7a0
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Warning
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-1
    namespace: ci
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  kind: Event
  lastTimestamp: '2026-10-15T05:43:03Z'
  message: 'Failed to pull image "registry.example.com/ml-testing/test-worker:1.4": rpc error: code = Unknown desc = Error
    response from daemon: Get https://registry.example.com/v2/ml-testing/test-worker/manifests/1.4: denied: Token exchange
    failed for project ''ml-testing''.'
  metadata:
    creationTimestamp: '2026-10-15T05:27:08Z'
    name: mnist-dist-worker-1.18de9cbae1cba2b6
    namespace: ci
    resourceVersion: '47180830'
    uid: cda12bcd-8603-489d-a9c2-86d26e756fb8
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Warning
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-10-15T05:27:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-1
    namespace: ci
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  kind: Event
  lastTimestamp: '2026-10-15T05:43:03Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-10-15T05:27:08Z'
    name: mnist-dist-worker-1.18de9cbae7a5ef3b
    namespace: ci
    resourceVersion: '47181177'
    uid: 41c71ec6-93a0-458d-a371-687aa3a8443c
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Warning
- apiVersion: v1
  count: 71
  firstTimestamp: '2026-10-15T05:27:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-0
    namespace: ci
    uid: 4e3fde32-d57b-451f-9cfc-6b46a39e2a21
  kind: Event
  lastTimestamp: '2026-10-15T05:45:27Z'
  message: Back-off pulling image "registry.example.com/ml-testing/test-worker:1.4"
  metadata:
    creationTimestamp: '2026-10-15T05:27:09Z'
    name: mnist-dist-worker-0.18de9cbb2c6344eb
    namespace: ci
    resourceVersion: '47180491'
    uid: 5e0be2df-65cc-4b4f-a66f-627024847d08
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 71
  firstTimestamp: '2026-10-15T05:27:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-dist-worker-1
    namespace: ci
    uid: 2f9aa4a7-9b61-4d97-a3e7-3009d23b8466
  kind: Event
  lastTimestamp: '2026-10-15T05:45:27Z'
  message: Back-off pulling image "registry.example.com/ml-testing/test-worker:1.4"
  metadata:
    creationTimestamp: '2026-10-15T05:27:09Z'
    name: mnist-dist-worker-1.18de9cbb1cd77d9f
    namespace: ci
    resourceVersion: '47181367'
    uid: aff3f972-d133-4e60-851c-e4012726122b
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
kind: List
metadata:
  resourceVersion: ''
