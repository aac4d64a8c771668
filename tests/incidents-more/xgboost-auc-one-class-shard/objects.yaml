apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: XGBoostJob
  metadata:
    creationTimestamp: '2026-09-27T04:34:57Z'
    generation: 1
    name: ltr-xgb
    namespace: rank
    resourceVersion: '7258317'
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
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
              - /opt/train.py
              - --job_type=Train
              - --eval_metric=auc
              image: registry.example.com/rank/xgb-dist:0.90
              name: xgboost
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: ltr
      Worker:
        replicas: 3
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - /opt/train.py
              - --job_type=Train
              - --eval_metric=auc
              image: registry.example.com/rank/xgb-dist:0.90
              name: xgboost
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: ltr
  status:
    completionTime: '2026-09-27T04:35:58Z'
    conditions:
    - lastTransitionTime: '2026-09-27T04:34:57Z'
      lastUpdateTime: '2026-09-27T04:34:57Z'
      message: XGBoostJob ltr-xgb is created.
      reason: XGBoostJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-27T04:35:58Z'
      lastUpdateTime: '2026-09-27T04:35:58Z'
      message: XGBoostJob ltr-xgb is running.
      reason: XGBoostJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-09-27T04:35:58Z'
      lastUpdateTime: '2026-09-27T04:35:58Z'
      message: XGBoostJob ltr-xgb is failed because 1 Worker replica(s) failed.
      reason: XGBoostJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 3
    startTime: '2026-09-27T04:34:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    labels:
      training.kubeflow.org/job-name: ltr-xgb
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: ltr-xgb-master-0
    namespace: rank
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: ltr-xgb
      uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
    resourceVersion: '7260174'
    uid: 536e617d-5152-41f0-b201-859469ca1d21
  spec:
    containers:
    - command:
      - python
      - /opt/train.py
      - --job_type=Train
      - --eval_metric=auc
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: ltr-xgb-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: ltr-xgb-worker-0,ltr-xgb-worker-1,ltr-xgb-worker-2
      image: registry.example.com/rank/xgb-dist:0.90
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-18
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
    - name: data
      persistentVolumeClaim:
        claimName: ltr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:00Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:35:59Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:35:59Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4f977320d83ecc74111304d446be20792d22c3c42ed59bc2cd3e0ecabaf4859d
      image: registry.example.com/rank/xgb-dist:0.90
      imageID: registry.example.com/rank/xgb-dist@sha256:0ad7a2a6387234d7ac2d335e33e016a39828c5f963ba784cf9d7a7eab52b2457
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4f977320d83ecc74111304d446be20792d22c3c42ed59bc2cd3e0ecabaf4859d
          exitCode: 1
          finishedAt: '2026-09-27T04:35:59Z'
          reason: Error
          startedAt: '2026-09-27T04:35:06Z'
    hostIP: 10.20.0.28
    phase: Failed
    podIP: 10.42.18.85
    qosClass: Guaranteed
    startTime: '2026-09-27T04:34:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    labels:
      training.kubeflow.org/job-name: ltr-xgb
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ltr-xgb-worker-0
    namespace: rank
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: ltr-xgb
      uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
    resourceVersion: '7260910'
    uid: 704b2bb1-56e7-4ff2-969a-c94cf90fccf0
  spec:
    containers:
    - command:
      - python
      - /opt/train.py
      - --job_type=Train
      - --eval_metric=auc
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: ltr-xgb-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: ltr-xgb-worker-0,ltr-xgb-worker-1,ltr-xgb-worker-2
      image: registry.example.com/rank/xgb-dist:0.90
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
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
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: ltr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:01Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:00Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://62b36cb4b5076f51d71bc5286af20cb12184d96c4ca94a19421e23733b71c9e3
      image: registry.example.com/rank/xgb-dist:0.90
      imageID: registry.example.com/rank/xgb-dist@sha256:0ad7a2a6387234d7ac2d335e33e016a39828c5f963ba784cf9d7a7eab52b2457
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://62b36cb4b5076f51d71bc5286af20cb12184d96c4ca94a19421e23733b71c9e3
          exitCode: 1
          finishedAt: '2026-09-27T04:36:00Z'
          reason: Error
          startedAt: '2026-09-27T04:35:07Z'
    hostIP: 10.20.0.32
    phase: Failed
    podIP: 10.42.22.9
    qosClass: Guaranteed
    startTime: '2026-09-27T04:34:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    labels:
      training.kubeflow.org/job-name: ltr-xgb
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ltr-xgb-worker-1
    namespace: rank
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: ltr-xgb
      uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
    resourceVersion: '7261909'
    uid: 43bd5952-69d7-42f9-9a1c-40cae145aa72
  spec:
    containers:
    - command:
      - python
      - /opt/train.py
      - --job_type=Train
      - --eval_metric=auc
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: ltr-xgb-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '2'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: ltr-xgb-worker-0,ltr-xgb-worker-1,ltr-xgb-worker-2
      image: registry.example.com/rank/xgb-dist:0.90
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-25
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
    - name: data
      persistentVolumeClaim:
        claimName: ltr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:35:57Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:35:56Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:35:56Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://895d3dbb8a5478f6720f5bfd3f800336c35fe9a3a680f8ce6de9da4f706c65cc
      image: registry.example.com/rank/xgb-dist:0.90
      imageID: registry.example.com/rank/xgb-dist@sha256:0ad7a2a6387234d7ac2d335e33e016a39828c5f963ba784cf9d7a7eab52b2457
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://895d3dbb8a5478f6720f5bfd3f800336c35fe9a3a680f8ce6de9da4f706c65cc
          exitCode: 1
          finishedAt: '2026-09-27T04:35:56Z'
          reason: Error
          startedAt: '2026-09-27T04:35:08Z'
    hostIP: 10.20.0.35
    phase: Failed
    podIP: 10.42.25.155
    qosClass: Guaranteed
    startTime: '2026-09-27T04:34:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    labels:
      training.kubeflow.org/job-name: ltr-xgb
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: ltr-xgb-worker-2
    namespace: rank
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: ltr-xgb
      uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
    resourceVersion: '7262878'
    uid: eaf776aa-0e30-4f9b-929d-d136453e465e
  spec:
    containers:
    - command:
      - python
      - /opt/train.py
      - --job_type=Train
      - --eval_metric=auc
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: ltr-xgb-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '3'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: ltr-xgb-worker-0,ltr-xgb-worker-1,ltr-xgb-worker-2
      image: registry.example.com/rank/xgb-dist:0.90
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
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
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-27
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
    - name: data
      persistentVolumeClaim:
        claimName: ltr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:03Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:02Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:36:02Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T04:34:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://81ad2930821ae315426970c3f1b7cb25bbe031b283de9bc607698ff58b7597a3
      image: registry.example.com/rank/xgb-dist:0.90
      imageID: registry.example.com/rank/xgb-dist@sha256:0ad7a2a6387234d7ac2d335e33e016a39828c5f963ba784cf9d7a7eab52b2457
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://81ad2930821ae315426970c3f1b7cb25bbe031b283de9bc607698ff58b7597a3
          exitCode: 1
          finishedAt: '2026-09-27T04:36:02Z'
          reason: Error
          startedAt: '2026-09-27T04:35:09Z'
    hostIP: 10.20.0.37
    phase: Failed
    podIP: 10.42.27.37
    qosClass: Guaranteed
    startTime: '2026-09-27T04:34:59Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: ltr-xgb
    namespace: rank
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
  kind: Event
  lastTimestamp: '2026-09-27T04:34:58Z'
  message: 'Created pod: ltr-xgb-master-0'
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    name: ltr-xgb.18d9136ff4043b1e
    namespace: rank
    resourceVersion: '7258631'
    uid: 2a442edf-4423-4dc0-84dc-8c1bce9179fb
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: ltr-xgb
    namespace: rank
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
  kind: Event
  lastTimestamp: '2026-09-27T04:34:58Z'
  message: 'Created pod: ltr-xgb-worker-0'
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    name: ltr-xgb.18d9136fe80065e0
    namespace: rank
    resourceVersion: '7258661'
    uid: fa59010d-471a-425b-aab7-89ef8853cd2b
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: ltr-xgb
    namespace: rank
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
  kind: Event
  lastTimestamp: '2026-09-27T04:34:58Z'
  message: 'Created pod: ltr-xgb-worker-1'
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    name: ltr-xgb.18d9136fe6f47f1d
    namespace: rank
    resourceVersion: '7258809'
    uid: 4ebd0798-8bca-495a-b079-1bf59417bf1d
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: ltr-xgb
    namespace: rank
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
  kind: Event
  lastTimestamp: '2026-09-27T04:34:58Z'
  message: 'Created pod: ltr-xgb-worker-2'
  metadata:
    creationTimestamp: '2026-09-27T04:34:58Z'
    name: ltr-xgb.18d9136ff475d7c8
    namespace: rank
    resourceVersion: '7259041'
    uid: 6d9fbc48-0a6c-401c-9c0b-94822c6fc742
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-master-0
    namespace: rank
    uid: 536e617d-5152-41f0-b201-859469ca1d21
  kind: Event
  lastTimestamp: '2026-09-27T04:34:59Z'
  message: Successfully assigned rank/ltr-xgb-master-0 to cpu-node-18
  metadata:
    creationTimestamp: '2026-09-27T04:34:59Z'
    name: ltr-xgb-master-0.18d9137023f0765e
    namespace: rank
    resourceVersion: '7259371'
    uid: 5b17f12b-6893-48b4-8e24-4012eb901bd6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-0
    namespace: rank
    uid: 704b2bb1-56e7-4ff2-969a-c94cf90fccf0
  kind: Event
  lastTimestamp: '2026-09-27T04:34:59Z'
  message: Successfully assigned rank/ltr-xgb-worker-0 to cpu-node-22
  metadata:
    creationTimestamp: '2026-09-27T04:34:59Z'
    name: ltr-xgb-worker-0.18d9137018e1ffc2
    namespace: rank
    resourceVersion: '7260518'
    uid: f887930c-563e-4d8d-96a0-85b2c42d4d64
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-1
    namespace: rank
    uid: 43bd5952-69d7-42f9-9a1c-40cae145aa72
  kind: Event
  lastTimestamp: '2026-09-27T04:34:59Z'
  message: Successfully assigned rank/ltr-xgb-worker-1 to cpu-node-25
  metadata:
    creationTimestamp: '2026-09-27T04:34:59Z'
    name: ltr-xgb-worker-1.18d9137030265bcd
    namespace: rank
    resourceVersion: '7261177'
    uid: 8a04a41d-6142-4239-ae4d-4929a0c238e5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:34:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-2
    namespace: rank
    uid: eaf776aa-0e30-4f9b-929d-d136453e465e
  kind: Event
  lastTimestamp: '2026-09-27T04:34:59Z'
  message: Successfully assigned rank/ltr-xgb-worker-2 to cpu-node-27
  metadata:
    creationTimestamp: '2026-09-27T04:34:59Z'
    name: ltr-xgb-worker-2.18d913702e49c097
    namespace: rank
    resourceVersion: '7262243'
    uid: cb5129e1-ab16-4c7a-9698-7c0294e60a24
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-master-0
    namespace: rank
    uid: 536e617d-5152-41f0-b201-859469ca1d21
  kind: Event
  lastTimestamp: '2026-09-27T04:35:06Z'
  message: Container image "registry.example.com/rank/xgb-dist:0.90" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T04:35:06Z'
    name: ltr-xgb-master-0.18d91371cec82626
    namespace: rank
    resourceVersion: '7259495'
    uid: 3365f9da-e5a5-40cc-89ec-8c17ce0ec527
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-master-0
    namespace: rank
    uid: 536e617d-5152-41f0-b201-859469ca1d21
  kind: Event
  lastTimestamp: '2026-09-27T04:35:06Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-09-27T04:35:06Z'
    name: ltr-xgb-master-0.18d91371d6b89d50
    namespace: rank
    resourceVersion: '7259569'
    uid: 6865e185-cccc-468e-89ab-25e85511e629
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-master-0
    namespace: rank
    uid: 536e617d-5152-41f0-b201-859469ca1d21
  kind: Event
  lastTimestamp: '2026-09-27T04:35:06Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-09-27T04:35:06Z'
    name: ltr-xgb-master-0.18d91371c095ec6c
    namespace: rank
    resourceVersion: '7259958'
    uid: f6249635-6887-425a-af19-ad8f5cd966fc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-0
    namespace: rank
    uid: 704b2bb1-56e7-4ff2-969a-c94cf90fccf0
  kind: Event
  lastTimestamp: '2026-09-27T04:35:07Z'
  message: Container image "registry.example.com/rank/xgb-dist:0.90" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T04:35:07Z'
    name: ltr-xgb-worker-0.18d913720d135cfa
    namespace: rank
    resourceVersion: '7260586'
    uid: 2adbb64a-b22d-4dbe-9c8a-8254ea1e95f7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-0
    namespace: rank
    uid: 704b2bb1-56e7-4ff2-969a-c94cf90fccf0
  kind: Event
  lastTimestamp: '2026-09-27T04:35:07Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-09-27T04:35:07Z'
    name: ltr-xgb-worker-0.18d91371fe8548ec
    namespace: rank
    resourceVersion: '7260871'
    uid: cfb7d3f1-740a-42cf-b6ec-77e0ee148d02
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-0
    namespace: rank
    uid: 704b2bb1-56e7-4ff2-969a-c94cf90fccf0
  kind: Event
  lastTimestamp: '2026-09-27T04:35:07Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-09-27T04:35:07Z'
    name: ltr-xgb-worker-0.18d91372024344fb
    namespace: rank
    resourceVersion: '7260901'
    uid: 36fec9c9-606c-49b6-a64f-7df00e14cba6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-1
    namespace: rank
    uid: 43bd5952-69d7-42f9-9a1c-40cae145aa72
  kind: Event
  lastTimestamp: '2026-09-27T04:35:08Z'
  message: Container image "registry.example.com/rank/xgb-dist:0.90" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T04:35:08Z'
    name: ltr-xgb-worker-1.18d9137235c96968
    namespace: rank
    resourceVersion: '7261205'
    uid: 6c61ad48-990a-48bc-bf54-5495ca0b300e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-1
    namespace: rank
    uid: 43bd5952-69d7-42f9-9a1c-40cae145aa72
  kind: Event
  lastTimestamp: '2026-09-27T04:35:08Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-09-27T04:35:08Z'
    name: ltr-xgb-worker-1.18d913724b132934
    namespace: rank
    resourceVersion: '7261584'
    uid: a95c4b09-70d4-4d07-a42a-30416d141ed4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-1
    namespace: rank
    uid: 43bd5952-69d7-42f9-9a1c-40cae145aa72
  kind: Event
  lastTimestamp: '2026-09-27T04:35:08Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-09-27T04:35:08Z'
    name: ltr-xgb-worker-1.18d9137243118365
    namespace: rank
    resourceVersion: '7261630'
    uid: 836904db-d8c7-49e8-b5ec-d02ccde9ef27
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-2
    namespace: rank
    uid: eaf776aa-0e30-4f9b-929d-d136453e465e
  kind: Event
  lastTimestamp: '2026-09-27T04:35:09Z'
  message: Container image "registry.example.com/rank/xgb-dist:0.90" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T04:35:09Z'
    name: ltr-xgb-worker-2.18d9137277f27614
    namespace: rank
    resourceVersion: '7262263'
    uid: bb64a125-7bcd-4802-8514-104b3b4decc7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-2
    namespace: rank
    uid: eaf776aa-0e30-4f9b-929d-d136453e465e
  kind: Event
  lastTimestamp: '2026-09-27T04:35:09Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-09-27T04:35:09Z'
    name: ltr-xgb-worker-2.18d913727adfe36e
    namespace: rank
    resourceVersion: '7262513'
    uid: 1f720d16-3071-4dcb-91d2-8b1420563b82
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ltr-xgb-worker-2
    namespace: rank
    uid: eaf776aa-0e30-4f9b-929d-d136453e465e
  kind: Event
  lastTimestamp: '2026-09-27T04:35:09Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-09-27T04:35:09Z'
    name: ltr-xgb-worker-2.18d913728122a943
    namespace: rank
    resourceVersion: '7262679'
    uid: aa1cc1c3-ee5d-478b-a717-ca80ad4a25d8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T04:35:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: ltr-xgb
    namespace: rank
    uid: c2bb967b-f951-408c-85b9-fa5d3d16fd5c
  kind: Event
  lastTimestamp: '2026-09-27T04:35:58Z'
  message: XGBoostJob ltr-xgb is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-09-27T04:35:58Z'
    name: ltr-xgb.18d9137dee323269
    namespace: rank
    resourceVersion: '7259205'
    uid: 2c485085-a609-4035-ba77-25884eb2ab95
  reason: XGBoostJobFailed
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
