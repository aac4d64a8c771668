apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: XGBoostJob
  metadata:
    creationTimestamp: '2026-04-09T10:57:28Z'
    generation: 1
    name: churn
    namespace: risk
    resourceVersion: '2585430'
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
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
              - /app/train.py
              - --objective
              - multi:softmax
              - --num_class
              - '2'
              image: registry.example.com/ml/train:2.4
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - /app/train.py
              - --objective
              - multi:softmax
              - --num_class
              - '2'
              image: registry.example.com/ml/train:2.4
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    completionTime: '2026-04-09T10:59:07Z'
    conditions:
    - lastTransitionTime: '2026-04-09T10:57:28Z'
      lastUpdateTime: '2026-04-09T10:57:28Z'
      message: XGBoostJob risk/churn is created.
      reason: XGBoostJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-09T10:59:07Z'
      lastUpdateTime: '2026-04-09T10:59:07Z'
      message: XGBoostJob risk/churn is running.
      reason: XGBoostJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-09T10:59:07Z'
      lastUpdateTime: '2026-04-09T10:59:07Z'
      message: XGBoostJob risk/churn is failed because 1 Worker replica(s) failed.
      reason: XGBoostJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-04-09T10:57:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: churn
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: churn-master-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: churn
      uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
    resourceVersion: '6822478'
    uid: f6881ef7-5f34-442b-be50-9ed277b13666
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      - --objective
      - multi:softmax
      - --num_class
      - '2'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: churn-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: churn-worker-0,churn-worker-1
      image: registry.example.com/ml/train:2.4
      name: xgboost
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-14
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-09T10:59:09Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-09T10:59:09Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://50ef6ac86bd8ed96fc940859014d167b45093379e62372bf18e2a2160a1777f9
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://50ef6ac86bd8ed96fc940859014d167b45093379e62372bf18e2a2160a1777f9
          exitCode: 1
          finishedAt: '2026-04-09T10:59:09Z'
          reason: Error
          startedAt: '2026-04-09T10:57:36Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.220
    qosClass: Guaranteed
    startTime: '2026-04-09T10:57:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: churn
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: churn-worker-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: churn
      uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
    resourceVersion: '7949315'
    uid: dda8c1b6-15c6-4839-acd7-fec8e3c6e893
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      - --objective
      - multi:softmax
      - --num_class
      - '2'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: churn-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: churn-worker-0,churn-worker-1
      image: registry.example.com/ml/train:2.4
      name: xgboost
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-17
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-09T10:59:09Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-09T10:59:09Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a872597c7eec426b99b81450948f0d825f3b314d579c994652663699a6092ba5
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a872597c7eec426b99b81450948f0d825f3b314d579c994652663699a6092ba5
          exitCode: 1
          finishedAt: '2026-04-09T10:59:09Z'
          reason: Error
          startedAt: '2026-04-09T10:57:36Z'
    hostIP: 10.0.8.12
    phase: Failed
    podIP: 10.42.5.230
    qosClass: Guaranteed
    startTime: '2026-04-09T10:57:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: churn
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: churn-worker-1
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: churn
      uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
    resourceVersion: '8127817'
    uid: eae592ca-0ac9-4557-93be-8aef092c664b
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      - --objective
      - multi:softmax
      - --num_class
      - '2'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: churn-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: churn-worker-0,churn-worker-1
      image: registry.example.com/ml/train:2.4
      name: xgboost
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-20
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-09T10:59:06Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-09T10:59:06Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-09T10:57:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3c0b0103df2f50782527474552e55791ea1130a2106e3edff43022afa7445a60
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: xgboost
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3c0b0103df2f50782527474552e55791ea1130a2106e3edff43022afa7445a60
          exitCode: 1
          finishedAt: '2026-04-09T10:59:06Z'
          reason: Error
          startedAt: '2026-04-09T10:57:36Z'
    hostIP: 10.0.8.13
    phase: Failed
    podIP: 10.42.6.23
    qosClass: Guaranteed
    startTime: '2026-04-09T10:57:29Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: churn-master-0
    namespace: risk
    uid: f6881ef7-5f34-442b-be50-9ed277b13666
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: Successfully assigned risk/churn-master-0 to node-14
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn-master-0.703dbade79f5d86a
    namespace: risk
    uid: 2c4b8ffd-534c-4a46-9190-0e6a472ca99a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: 'Created pod: churn-master-0'
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn.7cc03c29a67b7352
    namespace: risk
    uid: c4d78d1f-f5d7-44d0-804d-2e550ad5a590
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: churn-worker-0
    namespace: risk
    uid: dda8c1b6-15c6-4839-acd7-fec8e3c6e893
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: Successfully assigned risk/churn-worker-0 to node-17
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn-worker-0.d27ec341083ebae8
    namespace: risk
    uid: 487499bb-5701-4e11-8219-c5adf6888aa0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: 'Created pod: churn-worker-0'
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn.89266add436e3360
    namespace: risk
    uid: 295bf4f2-e4b1-424b-b2d1-7e26a1c9b432
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: churn-worker-1
    namespace: risk
    uid: eae592ca-0ac9-4557-93be-8aef092c664b
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: Successfully assigned risk/churn-worker-1 to node-20
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn-worker-1.60069911c6668688
    namespace: risk
    uid: 4470c18b-aa29-4ad0-8607-fc48824c2a36
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:29Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:57:29Z'
  message: 'Created pod: churn-worker-1'
  metadata:
    creationTimestamp: '2026-04-09T10:57:29Z'
    name: churn.e0b6b902ac7dc9b7
    namespace: risk
    uid: 7669064f-101e-4e78-a6be-c7451f1c61aa
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-master-0
    namespace: risk
    uid: f6881ef7-5f34-442b-be50-9ed277b13666
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-master-0.6f4c9df3700cb8b9
    namespace: risk
    uid: 6ee947d2-e5e5-462c-ac4e-59ada343af6f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-master-0
    namespace: risk
    uid: f6881ef7-5f34-442b-be50-9ed277b13666
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-master-0.78271026fadb888e
    namespace: risk
    uid: bd5c474e-6404-429b-bdb6-1a204ffed638
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-master-0
    namespace: risk
    uid: f6881ef7-5f34-442b-be50-9ed277b13666
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-master-0.34eaae1814188985
    namespace: risk
    uid: baf9bb33-a6be-44de-b206-5560aeec1dc8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-0
    namespace: risk
    uid: dda8c1b6-15c6-4839-acd7-fec8e3c6e893
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-0.20e04c57e61daaba
    namespace: risk
    uid: d31653fd-e552-486c-ae50-a0758c975dc4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-0
    namespace: risk
    uid: dda8c1b6-15c6-4839-acd7-fec8e3c6e893
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-0.05bb4bca4e5fae19
    namespace: risk
    uid: bd40a911-f3a9-47fd-9e3a-04f9deb5004f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-0
    namespace: risk
    uid: dda8c1b6-15c6-4839-acd7-fec8e3c6e893
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-0.eaaca18e7ca1dfde
    namespace: risk
    uid: 237055f2-b4ec-44c2-920b-8a4f08b65f69
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-1
    namespace: risk
    uid: eae592ca-0ac9-4557-93be-8aef092c664b
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-1.255aac03ed77150c
    namespace: risk
    uid: 706294b8-8286-465e-b4df-8efd6547efe4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-1
    namespace: risk
    uid: eae592ca-0ac9-4557-93be-8aef092c664b
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-1.b415bc6eec27f388
    namespace: risk
    uid: 20b2e27b-1ca5-492f-a71a-c9f85e487051
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:57:36Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{xgboost}
    kind: Pod
    name: churn-worker-1
    namespace: risk
    uid: eae592ca-0ac9-4557-93be-8aef092c664b
  kind: Event
  lastTimestamp: '2026-04-09T10:57:36Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-04-09T10:57:36Z'
    name: churn-worker-1.260aebad3ccd726e
    namespace: risk
    uid: 8e1295d1-7374-4d2b-88d9-9289843f68a1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:59:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:59:07Z'
  message: 'Pod: risk.churn-worker-1 exited with code 1'
  metadata:
    creationTimestamp: '2026-04-09T10:59:07Z'
    name: churn.b8c24b901b290bbe
    namespace: risk
    uid: f5ce273b-729e-40b7-9cab-55ea3630ee9f
  reason: ExitedWithCode
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:59:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:59:07Z'
  message: XGBoostJob risk/churn is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-04-09T10:59:07Z'
    name: churn.c5d502e662126b7f
    namespace: risk
    uid: b443ab4f-5376-4271-82e2-7414024fcc0d
  reason: XGBoostJobFailed
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:59:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:59:10Z'
  message: 'Pod: risk.churn-master-0 exited with code 1'
  metadata:
    creationTimestamp: '2026-04-09T10:59:10Z'
    name: churn.e2e1cc47f36053cb
    namespace: risk
    uid: e6768a63-a920-41f0-9c12-80f13bcfc3d2
  reason: ExitedWithCode
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-09T10:59:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: churn
    namespace: risk
    uid: 84645ffc-7e85-422e-96da-c7cb8f5d5cc4
  kind: Event
  lastTimestamp: '2026-04-09T10:59:10Z'
  message: 'Pod: risk.churn-worker-0 exited with code 1'
  metadata:
    creationTimestamp: '2026-04-09T10:59:10Z'
    name: churn.83efd2058cd51384
    namespace: risk
    uid: 16deaffb-c2cf-424b-a79b-6b6f32e42fe0
  reason: ExitedWithCode
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
