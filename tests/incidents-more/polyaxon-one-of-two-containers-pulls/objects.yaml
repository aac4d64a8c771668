apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-11-17T16:10:38Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-047c136c5912423b8ccbc7487868ec18
    namespace: polyaxon
    resourceVersion: '58923607'
    uid: a16305da-93ff-4b42-847c-07b1ec3d5344
  status:
    conditions:
    - lastTransitionTime: '2026-11-17T16:10:38Z'
      lastUpdateTime: '2026-11-17T16:10:38Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-11-17T16:10:40Z'
      lastUpdateTime: '2026-11-17T16:10:40Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-11-17T16:10:38Z'
  syncStatuses: true
  termination: {}
  tfJobSpec:
    replicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python3
              - model.py
              - --epochs=20
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
              image: registry.example.com/quick-start/model:b41c7e
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=tensorflow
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
              app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python3
              - model.py
              - --epochs=20
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
              image: registry.example.com/quick-start/model:b41c7e
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=tensorflow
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
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-11-17T16:10:38Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-047c136c5912423b8ccbc7487868ec18
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-047c136c5912423b8ccbc7487868ec18
      uid: a16305da-93ff-4b42-847c-07b1ec3d5344
    resourceVersion: '58923836'
    uid: a31daca0-640f-440c-9444-f94754cde634
  spec:
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python3
              - model.py
              - --epochs=20
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
              image: registry.example.com/quick-start/model:b41c7e
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=tensorflow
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
              app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - python3
              - model.py
              - --epochs=20
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
              image: registry.example.com/quick-start/model:b41c7e
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            - args:
              - --container-id=tensorflow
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
    - lastTransitionTime: '2026-11-17T16:10:38Z'
      lastUpdateTime: '2026-11-17T16:10:38Z'
      message: TFJob polyaxon/plx-operation-047c136c5912423b8ccbc7487868ec18 is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Chief: {}
      Worker: {}
    startTime: '2026-11-17T16:10:38Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-17T16:10:39Z'
    labels:
      app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-047c136c5912423b8ccbc7487868ec18
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: plx-operation-047c136c5912423b8ccbc7487868ec18
      uid: a31daca0-640f-440c-9444-f94754cde634
    resourceVersion: '58926323'
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  spec:
    containers:
    - command:
      - python3
      - model.py
      - --epochs=20
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.polyaxon.svc:2222"],"worker":["plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.polyaxon.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/quick-start/model:b41c7e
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
      - --container-id=tensorflow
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
    nodeName: gpu-node-11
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
      lastTransitionTime: '2026-11-17T16:10:42Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/quick-start/model:b41c7e
      imageID: ''
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "registry.example.com/quick-start/model:b41c7e"
          reason: ImagePullBackOff
    - containerID: containerd://b05803ac0ddff451705e58747584398a7107b35299ad2037d93a5914183b4d83
      image: polyaxon/polyaxon-sidecar:2.1.8
      imageID: polyaxon/polyaxon-sidecar@sha256:9783c40c9013fd7547216275a8d38e81e41d700451468c1c7ef64fd56d16e5a8
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-17T16:10:45Z'
    hostIP: 10.20.0.21
    phase: Pending
    podIP: 10.42.11.36
    qosClass: Guaranteed
    startTime: '2026-11-17T16:10:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-17T16:10:39Z'
    labels:
      app.kubernetes.io/instance: 047c136c5912423b8ccbc7487868ec18
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-047c136c5912423b8ccbc7487868ec18
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: plx-operation-047c136c5912423b8ccbc7487868ec18
      uid: a31daca0-640f-440c-9444-f94754cde634
    resourceVersion: '58926484'
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  spec:
    containers:
    - command:
      - python3
      - model.py
      - --epochs=20
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.047c136c5912423b8ccbc7487868ec18
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.polyaxon.svc:2222"],"worker":["plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.polyaxon.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/quick-start/model:b41c7e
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
      - --container-id=tensorflow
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
      lastTransitionTime: '2026-11-17T16:10:42Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      message: 'containers with unready status: [tensorflow]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:10:40Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/quick-start/model:b41c7e
      imageID: ''
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "registry.example.com/quick-start/model:b41c7e"
          reason: ImagePullBackOff
    - containerID: containerd://1566095468053a0044457cd680bf8ac31d24801003dd8c8b03edf9c4d9eb3432
      image: polyaxon/polyaxon-sidecar:2.1.8
      imageID: polyaxon/polyaxon-sidecar@sha256:9783c40c9013fd7547216275a8d38e81e41d700451468c1c7ef64fd56d16e5a8
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-17T16:10:45Z'
    hostIP: 10.20.0.23
    phase: Pending
    podIP: 10.42.13.228
    qosClass: Guaranteed
    startTime: '2026-11-17T16:10:40Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:39Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: plx-operation-047c136c5912423b8ccbc7487868ec18
    namespace: polyaxon
    uid: a31daca0-640f-440c-9444-f94754cde634
  kind: Event
  lastTimestamp: '2026-11-17T16:10:39Z'
  message: 'Created pod: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0'
  metadata:
    creationTimestamp: '2026-11-17T16:10:39Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18.18e8e0ff6ae82754
    namespace: polyaxon
    resourceVersion: '58924126'
    uid: a7b39aa6-17a9-489f-ac21-5cad5681b1c9
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:39Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: plx-operation-047c136c5912423b8ccbc7487868ec18
    namespace: polyaxon
    uid: a31daca0-640f-440c-9444-f94754cde634
  kind: Event
  lastTimestamp: '2026-11-17T16:10:39Z'
  message: 'Created pod: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0'
  metadata:
    creationTimestamp: '2026-11-17T16:10:39Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18.18e8e0ff6aa7c97a
    namespace: polyaxon
    resourceVersion: '58924193'
    uid: addfc9f5-14b6-429e-af2e-1f1b87970e14
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  kind: Event
  lastTimestamp: '2026-11-17T16:10:40Z'
  message: Successfully assigned polyaxon/plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-17T16:10:40Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.18e8e0ffa2902e3e
    namespace: polyaxon
    resourceVersion: '58926153'
    uid: 2f8650b0-8fa1-4751-ab14-dfc278ba44aa
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  kind: Event
  lastTimestamp: '2026-11-17T16:10:40Z'
  message: Successfully assigned polyaxon/plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-11-17T16:10:40Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.18e8e0ffba614da2
    namespace: polyaxon
    resourceVersion: '58926339'
    uid: f5959219-f02f-473b-90fb-f08003e3297f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  kind: Event
  lastTimestamp: '2026-11-17T16:10:45Z'
  message: Started container polyaxon-sidecar
  metadata:
    creationTimestamp: '2026-11-17T16:10:45Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.18e8e100d64fc0b0
    namespace: polyaxon
    resourceVersion: '58924802'
    uid: ec270a10-10ff-4190-9383-50d9a2ce4abf
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:10:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  kind: Event
  lastTimestamp: '2026-11-17T16:10:45Z'
  message: Started container polyaxon-sidecar
  metadata:
    creationTimestamp: '2026-11-17T16:10:45Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.18e8e100dba2548a
    namespace: polyaxon
    resourceVersion: '58925968'
    uid: b31eeecb-23ea-4371-b246-bb41f5011f98
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-17T16:10:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  kind: Event
  lastTimestamp: '2026-11-17T16:12:13Z'
  message: Pulling image "registry.example.com/quick-start/model:b41c7e"
  metadata:
    creationTimestamp: '2026-11-17T16:10:42Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.18e8e10027d04fd4
    namespace: polyaxon
    resourceVersion: '58924568'
    uid: 672cb0ee-2a5a-4568-88e3-d5d575af3c29
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-17T16:10:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  kind: Event
  lastTimestamp: '2026-11-17T16:12:13Z'
  message: Pulling image "registry.example.com/quick-start/model:b41c7e"
  metadata:
    creationTimestamp: '2026-11-17T16:10:42Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.18e8e100335a25c7
    namespace: polyaxon
    resourceVersion: '58925389'
    uid: bce9f91a-e4d3-44cc-a743-c8ef7aea3e5e
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-17T16:10:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  kind: Event
  lastTimestamp: '2026-11-17T16:12:14Z'
  message: 'Failed to pull image "registry.example.com/quick-start/model:b41c7e": rpc error: code = Unknown desc = Error response
    from daemon: Get https://registry.example.com/v2/: http: server gave HTTP response to HTTPS client'
  metadata:
    creationTimestamp: '2026-11-17T16:10:43Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.18e8e1006460c90e
    namespace: polyaxon
    resourceVersion: '58924717'
    uid: c760216d-12b8-4011-84d5-3393fb4c430a
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Warning
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-17T16:10:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  kind: Event
  lastTimestamp: '2026-11-17T16:12:14Z'
  message: 'Failed to pull image "registry.example.com/quick-start/model:b41c7e": rpc error: code = Unknown desc = Error response
    from daemon: Get https://registry.example.com/v2/: http: server gave HTTP response to HTTPS client'
  metadata:
    creationTimestamp: '2026-11-17T16:10:43Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.18e8e1005dbd9e7f
    namespace: polyaxon
    resourceVersion: '58925754'
    uid: 464cafcd-e629-4159-b049-e901b84d0d93
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Warning
- apiVersion: v1
  count: 171
  firstTimestamp: '2026-11-17T16:10:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0
    namespace: polyaxon
    uid: 6010e7b0-2c11-4841-a9b9-972cbcfbe573
  kind: Event
  lastTimestamp: '2026-11-17T16:50:48Z'
  message: Back-off pulling image "registry.example.com/quick-start/model:b41c7e"
  metadata:
    creationTimestamp: '2026-11-17T16:10:46Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-chief-0.18e8e1012429e1d0
    namespace: polyaxon
    resourceVersion: '58925075'
    uid: bde2b69a-c2fe-4626-a508-5be4ab631adf
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 171
  firstTimestamp: '2026-11-17T16:10:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0
    namespace: polyaxon
    uid: d2635e07-c88e-41e9-9d4e-ab525fc7731c
  kind: Event
  lastTimestamp: '2026-11-17T16:50:48Z'
  message: Back-off pulling image "registry.example.com/quick-start/model:b41c7e"
  metadata:
    creationTimestamp: '2026-11-17T16:10:46Z'
    name: plx-operation-047c136c5912423b8ccbc7487868ec18-worker-0.18e8e1011b2588a6
    namespace: polyaxon
    resourceVersion: '58926130'
    uid: 8d8081bd-3341-4474-b6c5-cfe84814e50f
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
