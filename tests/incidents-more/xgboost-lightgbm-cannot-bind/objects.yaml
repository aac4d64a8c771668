apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: XGBoostJob
  metadata:
    creationTimestamp: '2026-11-22T03:23:13Z'
    generation: 1
    name: lgbm-default
    namespace: risk
    resourceVersion: '51406827'
    uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
  spec:
    xgbReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              - --job_type=Train
              - --tree_learner=data
              - --local_listen_port=12402
              image: registry.example.com/risk/lightgbm-dist:3.1
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
            dnsPolicy: ClusterFirstWithHostNet
            hostNetwork: true
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              - --job_type=Train
              - --tree_learner=data
              - --local_listen_port=12402
              image: registry.example.com/risk/lightgbm-dist:3.1
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
            dnsPolicy: ClusterFirstWithHostNet
            hostNetwork: true
  status:
    completionTime: '2026-11-22T03:23:35Z'
    conditions:
    - lastTransitionTime: '2026-11-22T03:23:13Z'
      lastUpdateTime: '2026-11-22T03:23:13Z'
      message: XGBoostJob lgbm-default is created.
      reason: XGBoostJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-22T03:23:35Z'
      lastUpdateTime: '2026-11-22T03:23:35Z'
      message: XGBoostJob lgbm-default is running.
      reason: XGBoostJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-22T03:23:35Z'
      lastUpdateTime: '2026-11-22T03:23:35Z'
      message: XGBoostJob lgbm-default is failed because 1 Worker replica(s) failed.
      reason: XGBoostJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-11-22T03:23:13Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    labels:
      training.kubeflow.org/job-name: lgbm-default
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: lgbm-default-master-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: lgbm-default
      uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
    resourceVersion: '51408990'
    uid: a4c1d8f5-d924-493f-acf2-06de07505a72
  spec:
    containers:
    - command:
      - python
      - main.py
      - --job_type=Train
      - --tree_learner=data
      - --local_listen_port=12402
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: lgbm-default-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: lgbm-default-worker-0,lgbm-default-worker-1
      image: registry.example.com/risk/lightgbm-dist:3.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
    dnsPolicy: ClusterFirstWithHostNet
    hostNetwork: true
    nodeName: cpu-node-22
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
      lastTransitionTime: '2026-11-22T03:25:39Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:25:38Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:25:38Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4dcfd6fc43231e0ca658439ab74697d7305686532a89cbfb65648853d588220c
      image: registry.example.com/risk/lightgbm-dist:3.1
      imageID: registry.example.com/risk/lightgbm-dist@sha256:bff2b4d7ad94d6cb1b5d5e27ad12b965c4fe448ef7d59fccdd939f1df932e789
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4dcfd6fc43231e0ca658439ab74697d7305686532a89cbfb65648853d588220c
          exitCode: 1
          finishedAt: '2026-11-22T03:25:38Z'
          reason: Error
          startedAt: '2026-11-22T03:23:22Z'
    hostIP: 10.20.0.32
    phase: Failed
    podIP: 10.20.0.32
    qosClass: Guaranteed
    startTime: '2026-11-22T03:23:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    labels:
      training.kubeflow.org/job-name: lgbm-default
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: lgbm-default-worker-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: lgbm-default
      uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
    resourceVersion: '51409942'
    uid: 5d25ef6e-65ed-46a5-a316-d5f3960da468
  spec:
    containers:
    - command:
      - python
      - main.py
      - --job_type=Train
      - --tree_learner=data
      - --local_listen_port=12402
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: lgbm-default-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: lgbm-default-worker-0,lgbm-default-worker-1
      image: registry.example.com/risk/lightgbm-dist:3.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
    dnsPolicy: ClusterFirstWithHostNet
    hostNetwork: true
    nodeName: cpu-node-26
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
      lastTransitionTime: '2026-11-22T03:25:39Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:25:38Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:25:38Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e86d9ce599b69c1a7a7c0301175fe8b9cd91153d35d72f5b544c14ea5cb83529
      image: registry.example.com/risk/lightgbm-dist:3.1
      imageID: registry.example.com/risk/lightgbm-dist@sha256:bff2b4d7ad94d6cb1b5d5e27ad12b965c4fe448ef7d59fccdd939f1df932e789
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e86d9ce599b69c1a7a7c0301175fe8b9cd91153d35d72f5b544c14ea5cb83529
          exitCode: 1
          finishedAt: '2026-11-22T03:25:38Z'
          reason: Error
          startedAt: '2026-11-22T03:23:23Z'
    hostIP: 10.20.0.36
    phase: Failed
    podIP: 10.20.0.36
    qosClass: Guaranteed
    startTime: '2026-11-22T03:23:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    labels:
      training.kubeflow.org/job-name: lgbm-default
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: lgbm-default-worker-1
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: lgbm-default
      uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
    resourceVersion: '51410538'
    uid: a3decc69-4f59-4255-87d6-2e79d559584d
  spec:
    containers:
    - command:
      - python
      - main.py
      - --job_type=Train
      - --tree_learner=data
      - --local_listen_port=12402
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: lgbm-default-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: lgbm-default-worker-0,lgbm-default-worker-1
      image: registry.example.com/risk/lightgbm-dist:3.1
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
    dnsPolicy: ClusterFirstWithHostNet
    hostNetwork: true
    nodeName: cpu-node-29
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
      lastTransitionTime: '2026-11-22T03:23:34Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:33Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:33Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T03:23:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9d9fe71d0316c181b7065c8120cc3f18dfb52f9be290cbda6b9c418d89856d5e
      image: registry.example.com/risk/lightgbm-dist:3.1
      imageID: registry.example.com/risk/lightgbm-dist@sha256:bff2b4d7ad94d6cb1b5d5e27ad12b965c4fe448ef7d59fccdd939f1df932e789
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://9d9fe71d0316c181b7065c8120cc3f18dfb52f9be290cbda6b9c418d89856d5e
          exitCode: 1
          finishedAt: '2026-11-22T03:23:33Z'
          reason: Error
          startedAt: '2026-11-22T03:23:24Z'
    hostIP: 10.20.0.39
    phase: Failed
    podIP: 10.20.0.39
    qosClass: Guaranteed
    startTime: '2026-11-22T03:23:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: lgbm-default
    namespace: risk
    uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
  kind: Event
  lastTimestamp: '2026-11-22T03:23:14Z'
  message: 'Created pod: lgbm-default-master-0'
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    name: lgbm-default.18ea40058d496439
    namespace: risk
    resourceVersion: '51407152'
    uid: fb706c6b-b009-4703-b2ca-fddfeca9875c
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: lgbm-default
    namespace: risk
    uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
  kind: Event
  lastTimestamp: '2026-11-22T03:23:14Z'
  message: 'Created pod: lgbm-default-worker-0'
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    name: lgbm-default.18ea4005a353f99c
    namespace: risk
    resourceVersion: '51407274'
    uid: 67d35b27-ba6c-41c2-95bc-708ce7b79f7f
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: lgbm-default
    namespace: risk
    uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
  kind: Event
  lastTimestamp: '2026-11-22T03:23:14Z'
  message: 'Created pod: lgbm-default-worker-1'
  metadata:
    creationTimestamp: '2026-11-22T03:23:14Z'
    name: lgbm-default.18ea4005a26ed1d5
    namespace: risk
    resourceVersion: '51407600'
    uid: 8c9a8381-5607-4ab8-8f26-7e8d4d8eb2f7
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-master-0
    namespace: risk
    uid: a4c1d8f5-d924-493f-acf2-06de07505a72
  kind: Event
  lastTimestamp: '2026-11-22T03:23:15Z'
  message: Successfully assigned risk/lgbm-default-master-0 to cpu-node-22
  metadata:
    creationTimestamp: '2026-11-22T03:23:15Z'
    name: lgbm-default-master-0.18ea4005c79b0df2
    namespace: risk
    resourceVersion: '51408115'
    uid: 8a99d708-b70c-4c0f-b611-bb5df08a5996
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-0
    namespace: risk
    uid: 5d25ef6e-65ed-46a5-a316-d5f3960da468
  kind: Event
  lastTimestamp: '2026-11-22T03:23:15Z'
  message: Successfully assigned risk/lgbm-default-worker-0 to cpu-node-26
  metadata:
    creationTimestamp: '2026-11-22T03:23:15Z'
    name: lgbm-default-worker-0.18ea4005cd5b9547
    namespace: risk
    resourceVersion: '51409279'
    uid: 0609df81-309b-44c8-925d-1bf3bcf78e1b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-1
    namespace: risk
    uid: a3decc69-4f59-4255-87d6-2e79d559584d
  kind: Event
  lastTimestamp: '2026-11-22T03:23:15Z'
  message: Successfully assigned risk/lgbm-default-worker-1 to cpu-node-29
  metadata:
    creationTimestamp: '2026-11-22T03:23:15Z'
    name: lgbm-default-worker-1.18ea4005e33d8b25
    namespace: risk
    resourceVersion: '51409972'
    uid: 641383de-8786-4c78-92ad-b7ab5fb27e63
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-master-0
    namespace: risk
    uid: a4c1d8f5-d924-493f-acf2-06de07505a72
  kind: Event
  lastTimestamp: '2026-11-22T03:23:22Z'
  message: Container image "registry.example.com/risk/lightgbm-dist:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T03:23:22Z'
    name: lgbm-default-master-0.18ea4007779a57e2
    namespace: risk
    resourceVersion: '51408317'
    uid: 62d695f0-74b1-4b37-9600-6b9619e90a6b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-master-0
    namespace: risk
    uid: a4c1d8f5-d924-493f-acf2-06de07505a72
  kind: Event
  lastTimestamp: '2026-11-22T03:23:22Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T03:23:22Z'
    name: lgbm-default-master-0.18ea40077a1d6951
    namespace: risk
    resourceVersion: '51408606'
    uid: dea044b3-eef8-4d9c-81d1-6ece05e6f6dc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-master-0
    namespace: risk
    uid: a4c1d8f5-d924-493f-acf2-06de07505a72
  kind: Event
  lastTimestamp: '2026-11-22T03:23:22Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T03:23:22Z'
    name: lgbm-default-master-0.18ea4007800f98e9
    namespace: risk
    resourceVersion: '51408888'
    uid: c52cd41c-14e0-48cd-8918-6a5e4f9524c2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-0
    namespace: risk
    uid: 5d25ef6e-65ed-46a5-a316-d5f3960da468
  kind: Event
  lastTimestamp: '2026-11-22T03:23:23Z'
  message: Container image "registry.example.com/risk/lightgbm-dist:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T03:23:23Z'
    name: lgbm-default-worker-0.18ea4007c150b367
    namespace: risk
    resourceVersion: '51409563'
    uid: 995721dd-fee2-48a2-9a4f-acf3ec5fedf0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-0
    namespace: risk
    uid: 5d25ef6e-65ed-46a5-a316-d5f3960da468
  kind: Event
  lastTimestamp: '2026-11-22T03:23:23Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T03:23:23Z'
    name: lgbm-default-worker-0.18ea4007bfb914db
    namespace: risk
    resourceVersion: '51409611'
    uid: 82da3223-7ef1-4d7b-bd4a-601bc0a1c7b7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-0
    namespace: risk
    uid: 5d25ef6e-65ed-46a5-a316-d5f3960da468
  kind: Event
  lastTimestamp: '2026-11-22T03:23:23Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T03:23:23Z'
    name: lgbm-default-worker-0.18ea4007bec1ced6
    namespace: risk
    resourceVersion: '51409837'
    uid: 9fc4fb33-3889-4d50-b07d-239872058bf9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-1
    namespace: risk
    uid: a3decc69-4f59-4255-87d6-2e79d559584d
  kind: Event
  lastTimestamp: '2026-11-22T03:23:24Z'
  message: Container image "registry.example.com/risk/lightgbm-dist:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T03:23:24Z'
    name: lgbm-default-worker-1.18ea4007e485f221
    namespace: risk
    resourceVersion: '51410049'
    uid: 5c172277-dce7-4b2e-8781-5c58b8963dab
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-1
    namespace: risk
    uid: a3decc69-4f59-4255-87d6-2e79d559584d
  kind: Event
  lastTimestamp: '2026-11-22T03:23:24Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-11-22T03:23:24Z'
    name: lgbm-default-worker-1.18ea4007f7cf8e71
    namespace: risk
    resourceVersion: '51410098'
    uid: 25dffd2e-ae9a-477c-9341-6ece45e891ad
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lgbm-default-worker-1
    namespace: risk
    uid: a3decc69-4f59-4255-87d6-2e79d559584d
  kind: Event
  lastTimestamp: '2026-11-22T03:23:24Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-11-22T03:23:24Z'
    name: lgbm-default-worker-1.18ea4007e72806f4
    namespace: risk
    resourceVersion: '51410273'
    uid: 46e3a36c-1088-41c3-9316-8161332b1330
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T03:23:35Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: lgbm-default
    namespace: risk
    uid: d0eda698-789b-40f0-93cd-a06e544c7fc0
  kind: Event
  lastTimestamp: '2026-11-22T03:23:35Z'
  message: XGBoostJob lgbm-default is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-22T03:23:35Z'
    name: lgbm-default.18ea400a85984cf5
    namespace: risk
    resourceVersion: '51407746'
    uid: b9e4d188-d70d-4a96-9ed9-5987816ba143
  reason: XGBoostJobFailed
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
