apiVersion: v1
items:
- apiVersion: polyaxon.com/v1
  collectLogs: true
  kind: KfJob
  metadata:
    creationTimestamp: '2026-11-18T09:09:05Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
    namespace: polyaxon
    resourceVersion: '68801405'
    uid: d93f1b99-9898-4a45-aa03-56da66756909
  pytorchJobSpec:
    replicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python
              - train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
              image: registry.example.com/vision/reid:1.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.1.8
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python
              - train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
              image: registry.example.com/vision/reid:1.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.1.8
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-11-18T09:09:05Z'
      lastUpdateTime: '2026-11-18T09:09:05Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-11-18T09:09:07Z'
      lastUpdateTime: '2026-11-18T09:09:07Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-11-18T09:09:05Z'
  syncStatuses: true
  termination: {}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-18T09:09:05Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
    namespace: polyaxon
    ownerReferences:
    - apiVersion: polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: KfJob
      name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
      uid: d93f1b99-9898-4a45-aa03-56da66756909
    resourceVersion: '68801707'
    uid: e92182bb-2ceb-48f8-a40d-55209e32e86b
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python
              - train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
              image: registry.example.com/vision/reid:1.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.1.8
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python
              - train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
              image: registry.example.com/vision/reid:1.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.1.8
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
  status:
    conditions:
    - lastTransitionTime: '2026-11-18T09:09:05Z'
      lastUpdateTime: '2026-11-18T09:09:05Z'
      message: PyTorchJob plx-operation-515e9623c2b846f28b68ed213c08a4b2 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-18T09:09:15Z'
      lastUpdateTime: '2026-11-18T09:09:15Z'
      message: PyTorchJob plx-operation-515e9623c2b846f28b68ed213c08a4b2 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-11-18T09:09:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-18T09:09:06Z'
    labels:
      app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
      uid: e92182bb-2ceb-48f8-a40d-55209e32e86b
    resourceVersion: '68802931'
    uid: 3899f87e-76b7-40f7-8e13-1d68cee5c8f3
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/vision/reid:1.4
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    - args:
      - --container-id=pytorch
      - --sleep-interval=10
      - --sync-interval=10
      command:
      - polyaxon
      - sidecar
      image: polyaxon/polyaxon-sidecar:2.1.8
      imagePullPolicy: IfNotPresent
      name: polyaxon-sidecar
      resources:
        limits:
          cpu: '1'
          memory: 500Mi
        requests:
          cpu: '1'
          memory: 500Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
      lastTransitionTime: '2026-11-18T09:09:09Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:09:07Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:40:46Z'
      message: 'containers with unready status: [polyaxon-sidecar]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:40:46Z'
      message: 'containers with unready status: [polyaxon-sidecar]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:09:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://712994a09ad107fe34b1cfafe0ecd8634fc6bf7c3b27db887d866ac214b0442b
      image: registry.example.com/vision/reid:1.4
      imageID: registry.example.com/vision/reid@sha256:41c962d89c3101178407c46da491edab10b2c6261e4f3f8a475ac80e348e2e9e
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-18T09:09:14Z'
    - containerID: containerd://465456e3f4eb74ee0ea184abbdb693977f34674095cb13c30a2c45dbcac97967
      image: polyaxon/polyaxon-sidecar:2.1.8
      imageID: polyaxon/polyaxon-sidecar@sha256:9783c40c9013fd7547216275a8d38e81e41d700451468c1c7ef64fd56d16e5a8
      lastState: {}
      name: polyaxon-sidecar
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-11-18T09:40:46Z'
          reason: Error
          startedAt: '2026-11-18T09:09:14Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.51
    qosClass: Guaranteed
    startTime: '2026-11-18T09:09:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-18T09:09:06Z'
    labels:
      app.kubernetes.io/instance: 515e9623c2b846f28b68ed213c08a4b2
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
      uid: e92182bb-2ceb-48f8-a40d-55209e32e86b
    resourceVersion: '68803938'
    uid: a362e261-d1e4-4790-992a-29a2aa57fc0b
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.515e9623c2b846f28b68ed213c08a4b2
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/vision/reid:1.4
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    - args:
      - --container-id=pytorch
      - --sleep-interval=10
      - --sync-interval=10
      command:
      - polyaxon
      - sidecar
      image: polyaxon/polyaxon-sidecar:2.1.8
      imagePullPolicy: IfNotPresent
      name: polyaxon-sidecar
      resources:
        limits:
          cpu: '1'
          memory: 500Mi
        requests:
          cpu: '1'
          memory: 500Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0; then err=0 && break;
        fi;echo waiting for master; sleep 2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-22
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
      lastTransitionTime: '2026-11-18T09:09:09Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:09:18Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:40:46Z'
      message: 'containers with unready status: [polyaxon-sidecar]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:40:46Z'
      message: 'containers with unready status: [polyaxon-sidecar]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T09:09:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://235be97bd58596322dc1b7eedd8492bb479e935e75945a3baea2918cb0af957b
      image: registry.example.com/vision/reid:1.4
      imageID: registry.example.com/vision/reid@sha256:41c962d89c3101178407c46da491edab10b2c6261e4f3f8a475ac80e348e2e9e
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-18T09:09:19Z'
    - containerID: containerd://bd67e19051d4a883c118b01508dec297b4a24f9d86c821684a0f08c5cdc741b0
      image: polyaxon/polyaxon-sidecar:2.1.8
      imageID: polyaxon/polyaxon-sidecar@sha256:9783c40c9013fd7547216275a8d38e81e41d700451468c1c7ef64fd56d16e5a8
      lastState: {}
      name: polyaxon-sidecar
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-11-18T09:40:46Z'
          reason: Error
          startedAt: '2026-11-18T09:09:19Z'
    hostIP: 10.20.0.32
    initContainerStatuses:
    - containerID: containerd://ff390e6076d1070736a29250f889a8b75463a4c004296fea0b021a26817348d2
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ff390e6076d1070736a29250f889a8b75463a4c004296fea0b021a26817348d2
          exitCode: 0
          finishedAt: '2026-11-18T09:09:18Z'
          reason: Completed
          startedAt: '2026-11-18T09:09:16Z'
    phase: Running
    podIP: 10.42.22.216
    qosClass: Burstable
    startTime: '2026-11-18T09:09:07Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:06Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
    namespace: polyaxon
    uid: e92182bb-2ceb-48f8-a40d-55209e32e86b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:06Z'
  message: 'Created pod: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0'
  metadata:
    creationTimestamp: '2026-11-18T09:09:06Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2.18e9189315df8196
    namespace: polyaxon
    resourceVersion: '68801745'
    uid: fcb413de-f5a7-47fd-a07c-7d3ccd8acc0a
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:06Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2
    namespace: polyaxon
    uid: e92182bb-2ceb-48f8-a40d-55209e32e86b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:06Z'
  message: 'Created pod: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0'
  metadata:
    creationTimestamp: '2026-11-18T09:09:06Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2.18e918930f99a972
    namespace: polyaxon
    resourceVersion: '68801993'
    uid: 54e25e27-6c5c-4bc2-953d-69050bc03179
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
    namespace: polyaxon
    uid: 3899f87e-76b7-40f7-8e13-1d68cee5c8f3
  kind: Event
  lastTimestamp: '2026-11-18T09:09:07Z'
  message: Successfully assigned polyaxon/plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-11-18T09:09:07Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0.18e918933878776d
    namespace: polyaxon
    resourceVersion: '68802344'
    uid: 61679074-9007-406f-93cd-0586a7618c8c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0
    namespace: polyaxon
    uid: a362e261-d1e4-4790-992a-29a2aa57fc0b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:07Z'
  message: Successfully assigned polyaxon/plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-11-18T09:09:07Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0.18e91893433ba32c
    namespace: polyaxon
    resourceVersion: '68803184'
    uid: e3c01014-e04c-4ee5-ab24-27e44458a64b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
    namespace: polyaxon
    uid: 3899f87e-76b7-40f7-8e13-1d68cee5c8f3
  kind: Event
  lastTimestamp: '2026-11-18T09:09:14Z'
  message: Container image "registry.example.com/vision/reid:1.4" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T09:09:14Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0.18e91894ef020aeb
    namespace: polyaxon
    resourceVersion: '68802479'
    uid: fcccf697-1e62-45eb-bb8d-da672411bc65
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
    namespace: polyaxon
    uid: 3899f87e-76b7-40f7-8e13-1d68cee5c8f3
  kind: Event
  lastTimestamp: '2026-11-18T09:09:14Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-18T09:09:14Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0.18e91894eda548e8
    namespace: polyaxon
    resourceVersion: '68802660'
    uid: dfead822-777b-40ba-adb3-8bcf27df1ac9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0
    namespace: polyaxon
    uid: 3899f87e-76b7-40f7-8e13-1d68cee5c8f3
  kind: Event
  lastTimestamp: '2026-11-18T09:09:14Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-18T09:09:14Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-master-0.18e91894ebd01811
    namespace: polyaxon
    resourceVersion: '68802752'
    uid: 510f6410-4a6e-4675-af71-c56d00a77251
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0
    namespace: polyaxon
    uid: a362e261-d1e4-4790-992a-29a2aa57fc0b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:19Z'
  message: Container image "registry.example.com/vision/reid:1.4" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T09:09:19Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0.18e918960c00a814
    namespace: polyaxon
    resourceVersion: '68803333'
    uid: 3382f227-b6e2-42a1-86cf-982b8d916d30
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0
    namespace: polyaxon
    uid: a362e261-d1e4-4790-992a-29a2aa57fc0b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:19Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-18T09:09:19Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0.18e918961d581e62
    namespace: polyaxon
    resourceVersion: '68803650'
    uid: 6b836318-cb8c-4983-94c0-e4940a7f2c32
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T09:09:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0
    namespace: polyaxon
    uid: a362e261-d1e4-4790-992a-29a2aa57fc0b
  kind: Event
  lastTimestamp: '2026-11-18T09:09:19Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-18T09:09:19Z'
    name: plx-operation-515e9623c2b846f28b68ed213c08a4b2-worker-0.18e918960db3fcb4
    namespace: polyaxon
    resourceVersion: '68803756'
    uid: ec4b9311-86ad-429a-9ae2-8e6b906ff406
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
kind: List
metadata:
  resourceVersion: ''
