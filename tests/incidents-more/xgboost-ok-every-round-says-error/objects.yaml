apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: XGBoostJob
  metadata:
    creationTimestamp: '2026-11-22T08:07:14Z'
    generation: 1
    name: xgb4j-fraud
    namespace: fraud
    resourceVersion: '14464225'
    uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
  spec:
    xgbReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - java
              - -cp
              - /opt/app.jar
              - com.example.Train
              - --rounds
              - '400'
              image: registry.example.com/fraud/xgboost4j:1.6.1
              name: xgboost
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - java
              - -cp
              - /opt/app.jar
              - com.example.Train
              - --rounds
              - '400'
              image: registry.example.com/fraud/xgboost4j:1.6.1
              name: xgboost
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
  status:
    conditions:
    - lastTransitionTime: '2026-11-22T08:07:14Z'
      lastUpdateTime: '2026-11-22T08:07:14Z'
      message: XGBoostJob xgb4j-fraud is created.
      reason: XGBoostJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-22T08:07:24Z'
      lastUpdateTime: '2026-11-22T08:07:24Z'
      message: XGBoostJob xgb4j-fraud is running.
      reason: XGBoostJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-22T08:07:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    labels:
      training.kubeflow.org/job-name: xgb4j-fraud
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: xgb4j-fraud-master-0
    namespace: fraud
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: xgb4j-fraud
      uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
    resourceVersion: '14465897'
    uid: 7a88f29d-6f0d-483c-b3ae-413fc16662ed
  spec:
    containers:
    - command:
      - java
      - -cp
      - /opt/app.jar
      - com.example.Train
      - --rounds
      - '400'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: xgb4j-fraud-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: xgb4j-fraud-worker-0,xgb4j-fraud-worker-1
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
        requests:
          cpu: '16'
          memory: 64Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-07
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://127776d09820a53599b3e4a547d2c23640c45ab5719a0be5a5d0f944ed634f3e
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imageID: registry.example.com/fraud/xgboost4j@sha256:324651d33cabf0ab5e63f1fd04dfff729aa70a986559d12692e9babe4ef9833f
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T08:07:23Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.83
    qosClass: Guaranteed
    startTime: '2026-11-22T08:07:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    labels:
      training.kubeflow.org/job-name: xgb4j-fraud
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: xgb4j-fraud-worker-0
    namespace: fraud
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: xgb4j-fraud
      uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
    resourceVersion: '14466792'
    uid: d5cf9fab-fde0-4ad4-a85e-b30f9579c67d
  spec:
    containers:
    - command:
      - java
      - -cp
      - /opt/app.jar
      - com.example.Train
      - --rounds
      - '400'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: xgb4j-fraud-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: xgb4j-fraud-worker-0,xgb4j-fraud-worker-1
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
        requests:
          cpu: '16'
          memory: 64Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-08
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e0dc583715614a762bfbb0b96b372d89ac2f344de99c1fd4a79cd28aaf22032c
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imageID: registry.example.com/fraud/xgboost4j@sha256:324651d33cabf0ab5e63f1fd04dfff729aa70a986559d12692e9babe4ef9833f
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T08:07:24Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.107
    qosClass: Guaranteed
    startTime: '2026-11-22T08:07:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    labels:
      training.kubeflow.org/job-name: xgb4j-fraud
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: xgb4j-fraud-worker-1
    namespace: fraud
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: xgb4j-fraud
      uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
    resourceVersion: '14467650'
    uid: 7310c220-75d6-4abb-88da-914abada9436
  spec:
    containers:
    - command:
      - java
      - -cp
      - /opt/app.jar
      - com.example.Train
      - --rounds
      - '400'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: xgb4j-fraud-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: xgb4j-fraud-worker-0,xgb4j-fraud-worker-1
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
        requests:
          cpu: '16'
          memory: 64Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-11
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T08:07:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1f61965bb7beb1579e2eaad0265a3554b4f6a172c327aef06e3db97b8258be8a
      image: registry.example.com/fraud/xgboost4j:1.6.1
      imageID: registry.example.com/fraud/xgboost4j@sha256:324651d33cabf0ab5e63f1fd04dfff729aa70a986559d12692e9babe4ef9833f
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T08:07:25Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.143
    qosClass: Guaranteed
    startTime: '2026-11-22T08:07:16Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:15Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: xgb4j-fraud
    namespace: fraud
    uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
  kind: Event
  lastTimestamp: '2026-11-22T08:07:15Z'
  message: 'Created pod: xgb4j-fraud-master-0'
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    name: xgb4j-fraud.18ea4f8540d904d0
    namespace: fraud
    resourceVersion: '14464463'
    uid: 13303d7d-bc30-444f-9595-9f9a7e9955d7
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:15Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: xgb4j-fraud
    namespace: fraud
    uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
  kind: Event
  lastTimestamp: '2026-11-22T08:07:15Z'
  message: 'Created pod: xgb4j-fraud-worker-0'
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    name: xgb4j-fraud.18ea4f8550153003
    namespace: fraud
    resourceVersion: '14464846'
    uid: ee414557-0fe3-48c5-bc70-f2028c9054a8
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:15Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: xgb4j-fraud
    namespace: fraud
    uid: edfa42a4-7d8b-417f-920e-6b2ac5ae06c6
  kind: Event
  lastTimestamp: '2026-11-22T08:07:15Z'
  message: 'Created pod: xgb4j-fraud-worker-1'
  metadata:
    creationTimestamp: '2026-11-22T08:07:15Z'
    name: xgb4j-fraud.18ea4f8538f394a0
    namespace: fraud
    resourceVersion: '14464961'
    uid: 2c2e3604-2ae8-46dc-8e74-985879c1954e
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-master-0
    namespace: fraud
    uid: 7a88f29d-6f0d-483c-b3ae-413fc16662ed
  kind: Event
  lastTimestamp: '2026-11-22T08:07:16Z'
  message: Successfully assigned fraud/xgb4j-fraud-master-0 to cpu-node-07
  metadata:
    creationTimestamp: '2026-11-22T08:07:16Z'
    name: xgb4j-fraud-master-0.18ea4f8575957be5
    namespace: fraud
    resourceVersion: '14465122'
    uid: 0140ee77-338d-496d-932e-882399b2a228
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-0
    namespace: fraud
    uid: d5cf9fab-fde0-4ad4-a85e-b30f9579c67d
  kind: Event
  lastTimestamp: '2026-11-22T08:07:16Z'
  message: Successfully assigned fraud/xgb4j-fraud-worker-0 to cpu-node-08
  metadata:
    creationTimestamp: '2026-11-22T08:07:16Z'
    name: xgb4j-fraud-worker-0.18ea4f857aae51e6
    namespace: fraud
    resourceVersion: '14466060'
    uid: 628b0b0f-8410-4539-bdee-a518af15af43
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-1
    namespace: fraud
    uid: 7310c220-75d6-4abb-88da-914abada9436
  kind: Event
  lastTimestamp: '2026-11-22T08:07:16Z'
  message: Successfully assigned fraud/xgb4j-fraud-worker-1 to cpu-node-11
  metadata:
    creationTimestamp: '2026-11-22T08:07:16Z'
    name: xgb4j-fraud-worker-1.18ea4f858d90ed9d
    namespace: fraud
    resourceVersion: '14467168'
    uid: 0db2570b-0fce-4d2a-8974-aa48ef4e7b2d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-master-0
    namespace: fraud
    uid: 7a88f29d-6f0d-483c-b3ae-413fc16662ed
  kind: Event
  lastTimestamp: '2026-11-22T08:07:23Z'
  message: Container image "registry.example.com/fraud/xgboost4j:1.6.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T08:07:23Z'
    name: xgb4j-fraud-master-0.18ea4f8713d678c6
    namespace: fraud
    resourceVersion: '14465499'
    uid: 52c0edcb-db84-42be-bd9b-9b5b47c12e77
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-master-0
    namespace: fraud
    uid: 7a88f29d-6f0d-483c-b3ae-413fc16662ed
  kind: Event
  lastTimestamp: '2026-11-22T08:07:23Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T08:07:23Z'
    name: xgb4j-fraud-master-0.18ea4f872f550cc2
    namespace: fraud
    resourceVersion: '14465576'
    uid: a858ccba-6ac5-4887-ae28-d2316bcfe42b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-master-0
    namespace: fraud
    uid: 7a88f29d-6f0d-483c-b3ae-413fc16662ed
  kind: Event
  lastTimestamp: '2026-11-22T08:07:23Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T08:07:23Z'
    name: xgb4j-fraud-master-0.18ea4f871d8fa575
    namespace: fraud
    resourceVersion: '14465830'
    uid: 6438966f-d414-4783-ba34-17be8d82a223
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-0
    namespace: fraud
    uid: d5cf9fab-fde0-4ad4-a85e-b30f9579c67d
  kind: Event
  lastTimestamp: '2026-11-22T08:07:24Z'
  message: Container image "registry.example.com/fraud/xgboost4j:1.6.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T08:07:24Z'
    name: xgb4j-fraud-worker-0.18ea4f876d1fcb01
    namespace: fraud
    resourceVersion: '14466195'
    uid: a1bc037d-0447-40f0-a874-ca06956dee00
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-0
    namespace: fraud
    uid: d5cf9fab-fde0-4ad4-a85e-b30f9579c67d
  kind: Event
  lastTimestamp: '2026-11-22T08:07:24Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T08:07:24Z'
    name: xgb4j-fraud-worker-0.18ea4f876b3de16b
    namespace: fraud
    resourceVersion: '14466351'
    uid: 067418b3-e78e-47aa-b38c-ed0d3b33139d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-0
    namespace: fraud
    uid: d5cf9fab-fde0-4ad4-a85e-b30f9579c67d
  kind: Event
  lastTimestamp: '2026-11-22T08:07:24Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T08:07:24Z'
    name: xgb4j-fraud-worker-0.18ea4f8754fcb8d5
    namespace: fraud
    resourceVersion: '14466724'
    uid: 42d48b4f-bc53-47e7-8664-dbc3a7575876
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-1
    namespace: fraud
    uid: 7310c220-75d6-4abb-88da-914abada9436
  kind: Event
  lastTimestamp: '2026-11-22T08:07:25Z'
  message: Container image "registry.example.com/fraud/xgboost4j:1.6.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T08:07:25Z'
    name: xgb4j-fraud-worker-1.18ea4f87a235325b
    namespace: fraud
    resourceVersion: '14467261'
    uid: d31fa495-f0f2-482c-9666-b77bd2615b6c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-1
    namespace: fraud
    uid: 7310c220-75d6-4abb-88da-914abada9436
  kind: Event
  lastTimestamp: '2026-11-22T08:07:25Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T08:07:25Z'
    name: xgb4j-fraud-worker-1.18ea4f87932b4df4
    namespace: fraud
    resourceVersion: '14467612'
    uid: 80a66c5d-4cc2-43cb-8b0d-cabcceca441f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T08:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb4j-fraud-worker-1
    namespace: fraud
    uid: 7310c220-75d6-4abb-88da-914abada9436
  kind: Event
  lastTimestamp: '2026-11-22T08:07:25Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T08:07:25Z'
    name: xgb4j-fraud-worker-1.18ea4f87a336b544
    namespace: fraud
    resourceVersion: '14467616'
    uid: 5b635694-4caa-4497-b381-1a33b57831fc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
kind: List
metadata:
  resourceVersion: ''
