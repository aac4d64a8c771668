apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-12T05:36:24Z'
    generation: 1
    name: bilstm-crf
    namespace: ner
    resourceVersion: '55770155'
    uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              - --mode=train
              image: registry.example.com/nlp/ner:tf1.8-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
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
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              - --mode=train
              image: registry.example.com/nlp/ner:tf1.8-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - main.py
              - --mode=train
              image: registry.example.com/nlp/ner:tf1.8-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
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
    - lastTransitionTime: '2026-08-12T05:36:24Z'
      lastUpdateTime: '2026-08-12T05:36:24Z'
      message: TFJob ner/bilstm-crf is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-12T05:36:34Z'
      lastUpdateTime: '2026-08-12T05:36:34Z'
      message: TFJob ner/bilstm-crf is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-12T05:36:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    labels:
      training.kubeflow.org/job-name: bilstm-crf
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: bilstm-crf-chief-0
    namespace: ner
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: bilstm-crf
      uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
    resourceVersion: '55771576'
    uid: 2b692295-8fa8-4373-a87f-875d35b3569c
  spec:
    containers:
    - command:
      - python
      - main.py
      - --mode=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["bilstm-crf-chief-0.ner.svc:2222"],"ps":["bilstm-crf-ps-0.ner.svc:2222"],"worker":["bilstm-crf-worker-0.ner.svc:2222","bilstm-crf-worker-1.ner.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
      lastTransitionTime: '2026-08-12T05:36:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4f5503c7bef6e5fa66317f1db508356aa48065d5da6fcf222110e287f743ea5f
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imageID: registry.example.com/nlp/ner@sha256:3a4d6e3d06958309fa7eb8d4e8c8152241b63873c4e11e1ec512927da928efc8
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T05:36:33Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.162
    qosClass: Guaranteed
    startTime: '2026-08-12T05:36:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    labels:
      training.kubeflow.org/job-name: bilstm-crf
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: bilstm-crf-ps-0
    namespace: ner
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: bilstm-crf
      uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
    resourceVersion: '55772719'
    uid: 5a9d43d7-3b50-4d11-ba89-fc73b6f49591
  spec:
    containers:
    - command:
      - python
      - main.py
      - --mode=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["bilstm-crf-chief-0.ner.svc:2222"],"ps":["bilstm-crf-ps-0.ner.svc:2222"],"worker":["bilstm-crf-worker-0.ner.svc:2222","bilstm-crf-worker-1.ner.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
        requests:
          cpu: '8'
          memory: 24Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-14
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
      lastTransitionTime: '2026-08-12T05:36:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://675a29ee3145b4be111e92d50acd908e12ffe242dff2d70254f4b8b364d4fea9
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imageID: registry.example.com/nlp/ner@sha256:3a4d6e3d06958309fa7eb8d4e8c8152241b63873c4e11e1ec512927da928efc8
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T05:36:34Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.123
    qosClass: Guaranteed
    startTime: '2026-08-12T05:36:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    labels:
      training.kubeflow.org/job-name: bilstm-crf
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: bilstm-crf-worker-0
    namespace: ner
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: bilstm-crf
      uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
    resourceVersion: '55774121'
    uid: 284cf75a-3f3f-4532-b20f-7a1ed2ddd649
  spec:
    containers:
    - command:
      - python
      - main.py
      - --mode=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["bilstm-crf-chief-0.ner.svc:2222"],"ps":["bilstm-crf-ps-0.ner.svc:2222"],"worker":["bilstm-crf-worker-0.ner.svc:2222","bilstm-crf-worker-1.ner.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-16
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
      lastTransitionTime: '2026-08-12T05:36:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:35Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:35Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d5d2a81c76c5e6cae4136122512cc1e55b52e0b3e0eea021489b5ad8b606467d
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imageID: registry.example.com/nlp/ner@sha256:3a4d6e3d06958309fa7eb8d4e8c8152241b63873c4e11e1ec512927da928efc8
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T05:36:35Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.93
    qosClass: Guaranteed
    startTime: '2026-08-12T05:36:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    labels:
      training.kubeflow.org/job-name: bilstm-crf
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: bilstm-crf-worker-1
    namespace: ner
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: bilstm-crf
      uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
    resourceVersion: '55775414'
    uid: 29454f3a-c9cd-4270-acd2-7ffdde312f7a
  spec:
    containers:
    - command:
      - python
      - main.py
      - --mode=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["bilstm-crf-chief-0.ner.svc:2222"],"ps":["bilstm-crf-ps-0.ner.svc:2222"],"worker":["bilstm-crf-worker-0.ner.svc:2222","bilstm-crf-worker-1.ner.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-18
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
      lastTransitionTime: '2026-08-12T05:36:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T05:36:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c83fc939dd91e68750d11ca8f6494e39979e506e227b36b4751444ff66868bb2
      image: registry.example.com/nlp/ner:tf1.8-gpu
      imageID: registry.example.com/nlp/ner@sha256:3a4d6e3d06958309fa7eb8d4e8c8152241b63873c4e11e1ec512927da928efc8
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T05:36:36Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.97
    qosClass: Guaranteed
    startTime: '2026-08-12T05:36:26Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: bilstm-crf
    namespace: ner
    uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
  kind: Event
  lastTimestamp: '2026-08-12T05:36:25Z'
  message: 'Created pod: bilstm-crf-chief-0'
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    name: bilstm-crf.18caf8184837af39
    namespace: ner
    resourceVersion: '55770207'
    uid: 5d13c41c-8faf-4c0b-beb4-5d29ee00f3cb
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: bilstm-crf
    namespace: ner
    uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
  kind: Event
  lastTimestamp: '2026-08-12T05:36:25Z'
  message: 'Created pod: bilstm-crf-ps-0'
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    name: bilstm-crf.18caf81833399fb9
    namespace: ner
    resourceVersion: '55770329'
    uid: 8fdac2c1-a2ed-4d53-8aef-106e2b3297f1
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: bilstm-crf
    namespace: ner
    uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
  kind: Event
  lastTimestamp: '2026-08-12T05:36:25Z'
  message: 'Created pod: bilstm-crf-worker-0'
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    name: bilstm-crf.18caf81839e3b936
    namespace: ner
    resourceVersion: '55770420'
    uid: 58c81e78-8e32-4a5e-825c-04abf265ba4a
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: bilstm-crf
    namespace: ner
    uid: 4bceea79-aeda-470f-ae50-c4934ae77e4b
  kind: Event
  lastTimestamp: '2026-08-12T05:36:25Z'
  message: 'Created pod: bilstm-crf-worker-1'
  metadata:
    creationTimestamp: '2026-08-12T05:36:25Z'
    name: bilstm-crf.18caf8184f01c7a4
    namespace: ner
    resourceVersion: '55770489'
    uid: 27a04a00-dbae-49e5-87b4-8588a585b03f
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-chief-0
    namespace: ner
    uid: 2b692295-8fa8-4373-a87f-875d35b3569c
  kind: Event
  lastTimestamp: '2026-08-12T05:36:26Z'
  message: Successfully assigned ner/bilstm-crf-chief-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-08-12T05:36:26Z'
    name: bilstm-crf-chief-0.18caf8186e371b70
    namespace: ner
    resourceVersion: '55770747'
    uid: aae7055e-fb2f-4054-bba7-52f0df7ede29
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-ps-0
    namespace: ner
    uid: 5a9d43d7-3b50-4d11-ba89-fc73b6f49591
  kind: Event
  lastTimestamp: '2026-08-12T05:36:26Z'
  message: Successfully assigned ner/bilstm-crf-ps-0 to cpu-node-14
  metadata:
    creationTimestamp: '2026-08-12T05:36:26Z'
    name: bilstm-crf-ps-0.18caf8188bf50f2d
    namespace: ner
    resourceVersion: '55771719'
    uid: 1d224b88-e74b-49f5-a252-877011a1b562
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-0
    namespace: ner
    uid: 284cf75a-3f3f-4532-b20f-7a1ed2ddd649
  kind: Event
  lastTimestamp: '2026-08-12T05:36:26Z'
  message: Successfully assigned ner/bilstm-crf-worker-0 to gpu-node-16
  metadata:
    creationTimestamp: '2026-08-12T05:36:26Z'
    name: bilstm-crf-worker-0.18caf8188bcbd700
    namespace: ner
    resourceVersion: '55772923'
    uid: 61560ac6-34ba-4c36-9053-4aed4a22d0d8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-1
    namespace: ner
    uid: 29454f3a-c9cd-4270-acd2-7ffdde312f7a
  kind: Event
  lastTimestamp: '2026-08-12T05:36:26Z'
  message: Successfully assigned ner/bilstm-crf-worker-1 to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-12T05:36:26Z'
    name: bilstm-crf-worker-1.18caf81877a1f0c6
    namespace: ner
    resourceVersion: '55774435'
    uid: a3fef2eb-7575-483d-9f01-8b4d95704810
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-chief-0
    namespace: ner
    uid: 2b692295-8fa8-4373-a87f-875d35b3569c
  kind: Event
  lastTimestamp: '2026-08-12T05:36:33Z'
  message: Container image "registry.example.com/nlp/ner:tf1.8-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T05:36:33Z'
    name: bilstm-crf-chief-0.18caf81a16bcac8e
    namespace: ner
    resourceVersion: '55771131'
    uid: 809df4ca-d4e3-46c0-804f-c1a70c810655
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-chief-0
    namespace: ner
    uid: 2b692295-8fa8-4373-a87f-875d35b3569c
  kind: Event
  lastTimestamp: '2026-08-12T05:36:33Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-12T05:36:33Z'
    name: bilstm-crf-chief-0.18caf81a1c3d79ee
    namespace: ner
    resourceVersion: '55771371'
    uid: 4d4f62ab-cc88-46c0-ad3d-8f0719e2cbca
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-chief-0
    namespace: ner
    uid: 2b692295-8fa8-4373-a87f-875d35b3569c
  kind: Event
  lastTimestamp: '2026-08-12T05:36:33Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-12T05:36:33Z'
    name: bilstm-crf-chief-0.18caf81a112d549b
    namespace: ner
    resourceVersion: '55771481'
    uid: 6cbbcdb4-0772-4b8e-b5a4-1951b7e67931
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-ps-0
    namespace: ner
    uid: 5a9d43d7-3b50-4d11-ba89-fc73b6f49591
  kind: Event
  lastTimestamp: '2026-08-12T05:36:34Z'
  message: Container image "registry.example.com/nlp/ner:tf1.8-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T05:36:34Z'
    name: bilstm-crf-ps-0.18caf81a4c1bb467
    namespace: ner
    resourceVersion: '55771767'
    uid: 3e447700-837d-4e93-b5c7-fedd26febe59
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-ps-0
    namespace: ner
    uid: 5a9d43d7-3b50-4d11-ba89-fc73b6f49591
  kind: Event
  lastTimestamp: '2026-08-12T05:36:34Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-12T05:36:34Z'
    name: bilstm-crf-ps-0.18caf81a53a77c6b
    namespace: ner
    resourceVersion: '55772004'
    uid: fe482efb-7600-4c46-af4a-16bb00388764
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-ps-0
    namespace: ner
    uid: 5a9d43d7-3b50-4d11-ba89-fc73b6f49591
  kind: Event
  lastTimestamp: '2026-08-12T05:36:34Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-12T05:36:34Z'
    name: bilstm-crf-ps-0.18caf81a65dd7a44
    namespace: ner
    resourceVersion: '55772353'
    uid: 4f0bcc6e-1746-44cc-b738-4017de21bb98
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-0
    namespace: ner
    uid: 284cf75a-3f3f-4532-b20f-7a1ed2ddd649
  kind: Event
  lastTimestamp: '2026-08-12T05:36:35Z'
  message: Container image "registry.example.com/nlp/ner:tf1.8-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T05:36:35Z'
    name: bilstm-crf-worker-0.18caf81a989a7fd6
    namespace: ner
    resourceVersion: '55773260'
    uid: a0f21ac2-cf09-468a-b3f8-4d3e32c4fb56
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-0
    namespace: ner
    uid: 284cf75a-3f3f-4532-b20f-7a1ed2ddd649
  kind: Event
  lastTimestamp: '2026-08-12T05:36:35Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-12T05:36:35Z'
    name: bilstm-crf-worker-0.18caf81a8b7b48c0
    namespace: ner
    resourceVersion: '55773576'
    uid: 477cf582-6573-45b7-8092-f48b8241d1ed
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-0
    namespace: ner
    uid: 284cf75a-3f3f-4532-b20f-7a1ed2ddd649
  kind: Event
  lastTimestamp: '2026-08-12T05:36:35Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-12T05:36:35Z'
    name: bilstm-crf-worker-0.18caf81a8a050c0f
    namespace: ner
    resourceVersion: '55773938'
    uid: 0418eb19-247e-43d8-af26-5b99113a7673
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-1
    namespace: ner
    uid: 29454f3a-c9cd-4270-acd2-7ffdde312f7a
  kind: Event
  lastTimestamp: '2026-08-12T05:36:36Z'
  message: Container image "registry.example.com/nlp/ner:tf1.8-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T05:36:36Z'
    name: bilstm-crf-worker-1.18caf81ad464d13c
    namespace: ner
    resourceVersion: '55774767'
    uid: 0773abbd-3715-4cf7-b08c-1fc6f25a7a87
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-1
    namespace: ner
    uid: 29454f3a-c9cd-4270-acd2-7ffdde312f7a
  kind: Event
  lastTimestamp: '2026-08-12T05:36:36Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-12T05:36:36Z'
    name: bilstm-crf-worker-1.18caf81ac5337242
    namespace: ner
    resourceVersion: '55774981'
    uid: c6e43579-8c33-4385-b583-57aeef5089e7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T05:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bilstm-crf-worker-1
    namespace: ner
    uid: 29454f3a-c9cd-4270-acd2-7ffdde312f7a
  kind: Event
  lastTimestamp: '2026-08-12T05:36:36Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-12T05:36:36Z'
    name: bilstm-crf-worker-1.18caf81ac7299387
    namespace: ner
    resourceVersion: '55775072'
    uid: 2154b4d8-70c2-47a3-a6ea-9eec7d7dd769
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
