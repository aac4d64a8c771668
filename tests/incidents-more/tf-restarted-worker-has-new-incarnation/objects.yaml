apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-11-15T06:34:53Z'
    generation: 1
    name: resnet-replicated
    namespace: bench
    resourceVersion: '41157674'
    uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
  spec:
    tfReplicaSpecs:
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python3
              - tf_cnn_benchmarks.py
              - --model=resnet50
              - --variable_update=distributed_replicated
              - --batch_size=16
              image: registry.example.com/bench/tf:1.13.1-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python3
              - tf_cnn_benchmarks.py
              - --model=resnet50
              - --variable_update=distributed_replicated
              - --batch_size=16
              image: registry.example.com/bench/tf:1.13.1-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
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
    - lastTransitionTime: '2026-11-15T06:34:53Z'
      lastUpdateTime: '2026-11-15T06:34:53Z'
      message: TFJob bench/resnet-replicated is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-15T06:35:03Z'
      lastUpdateTime: '2026-11-15T06:35:03Z'
      message: TFJob bench/resnet-replicated is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      PS:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-15T06:34:53Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    labels:
      training.kubeflow.org/job-name: resnet-replicated
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: resnet-replicated-ps-0
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: resnet-replicated
      uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
    resourceVersion: '41159062'
    uid: c46d712b-6c2e-4b6d-b89c-f6b32abdce8e
  spec:
    containers:
    - command:
      - python3
      - tf_cnn_benchmarks.py
      - --model=resnet50
      - --variable_update=distributed_replicated
      - --batch_size=16
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["resnet-replicated-ps-0.bench.svc:2222"],"worker":["resnet-replicated-worker-0.bench.svc:2222","resnet-replicated-worker-1.bench.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/bench/tf:1.13.1-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
        requests:
          cpu: '8'
          memory: 48Gi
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
      lastTransitionTime: '2026-11-15T06:34:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:35:02Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:35:02Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://83fc87e0c42962814f5d7ef6aa66fbd87d91fabbfb4a3298c9bf635068eb97d3
      image: registry.example.com/bench/tf:1.13.1-gpu
      imageID: registry.example.com/bench/tf@sha256:cb185f3c34087d8e66b15049255688031ee7cccf0ef40f571e07b1334a6b1386
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-15T06:35:02Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.168
    qosClass: Guaranteed
    startTime: '2026-11-15T06:34:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    labels:
      training.kubeflow.org/job-name: resnet-replicated
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: resnet-replicated-worker-0
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: resnet-replicated
      uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
    resourceVersion: '41160179'
    uid: 453c9575-6178-4849-b466-64483fff7735
  spec:
    containers:
    - command:
      - python3
      - tf_cnn_benchmarks.py
      - --model=resnet50
      - --variable_update=distributed_replicated
      - --batch_size=16
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["resnet-replicated-ps-0.bench.svc:2222"],"worker":["resnet-replicated-worker-0.bench.svc:2222","resnet-replicated-worker-1.bench.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/bench/tf:1.13.1-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-15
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
      lastTransitionTime: '2026-11-15T06:34:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:35:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:35:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://81656d913eab784c8614734ff5a3500d2df9b982f5daafbd21f75c679b653294
      image: registry.example.com/bench/tf:1.13.1-gpu
      imageID: registry.example.com/bench/tf@sha256:cb185f3c34087d8e66b15049255688031ee7cccf0ef40f571e07b1334a6b1386
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-15T06:35:03Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.34
    qosClass: Guaranteed
    startTime: '2026-11-15T06:34:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    labels:
      training.kubeflow.org/job-name: resnet-replicated
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: resnet-replicated-worker-1
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: resnet-replicated
      uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
    resourceVersion: '41161464'
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  spec:
    containers:
    - command:
      - python3
      - tf_cnn_benchmarks.py
      - --model=resnet50
      - --variable_update=distributed_replicated
      - --batch_size=16
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"ps":["resnet-replicated-ps-0.bench.svc:2222"],"worker":["resnet-replicated-worker-0.bench.svc:2222","resnet-replicated-worker-1.bench.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/bench/tf:1.13.1-gpu
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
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
      lastTransitionTime: '2026-11-15T06:34:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T07:07:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T07:07:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T06:34:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6486630194fc7552dbebb04cfa5226ac11fa606bfb2ef8335ef06853abc36f6f
      image: registry.example.com/bench/tf:1.13.1-gpu
      imageID: registry.example.com/bench/tf@sha256:cb185f3c34087d8e66b15049255688031ee7cccf0ef40f571e07b1334a6b1386
      lastState:
        terminated:
          containerID: containerd://36ceca1bad21d5326c27916fbecfee41c111768aa9682bb37fdafb8dfa43ed99
          exitCode: 1
          finishedAt: '2026-11-15T07:06:33Z'
          reason: Error
          startedAt: '2026-11-15T07:02:28Z'
      name: tensorflow
      ready: true
      restartCount: 4
      started: true
      state:
        running:
          startedAt: '2026-11-15T07:07:54Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.70
    qosClass: Guaranteed
    startTime: '2026-11-15T06:34:55Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: resnet-replicated
    namespace: bench
    uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
  kind: Event
  lastTimestamp: '2026-11-15T06:34:54Z'
  message: 'Created pod: resnet-replicated-ps-0'
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    name: resnet-replicated.18e8246b3aa33aa4
    namespace: bench
    resourceVersion: '41158004'
    uid: 7ea49180-cc25-4150-adaa-ff8c6cf59cb1
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: resnet-replicated
    namespace: bench
    uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
  kind: Event
  lastTimestamp: '2026-11-15T06:34:54Z'
  message: 'Created pod: resnet-replicated-worker-0'
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    name: resnet-replicated.18e8246b306c7e99
    namespace: bench
    resourceVersion: '41158265'
    uid: 1816a1b7-8758-4bd8-be24-3e614bb10353
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: resnet-replicated
    namespace: bench
    uid: 0e8baddb-c94a-49e8-a925-3d96e197eb36
  kind: Event
  lastTimestamp: '2026-11-15T06:34:54Z'
  message: 'Created pod: resnet-replicated-worker-1'
  metadata:
    creationTimestamp: '2026-11-15T06:34:54Z'
    name: resnet-replicated.18e8246b28b71f4b
    namespace: bench
    resourceVersion: '41158318'
    uid: 13c70d44-1aa3-4923-a3c2-9d1e90c4c7e8
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-ps-0
    namespace: bench
    uid: c46d712b-6c2e-4b6d-b89c-f6b32abdce8e
  kind: Event
  lastTimestamp: '2026-11-15T06:34:55Z'
  message: Successfully assigned bench/resnet-replicated-ps-0 to cpu-node-13
  metadata:
    creationTimestamp: '2026-11-15T06:34:55Z'
    name: resnet-replicated-ps-0.18e8246b5fda9deb
    namespace: bench
    resourceVersion: '41158648'
    uid: 9896ea4c-edfd-45d1-a916-52cb71c90102
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-0
    namespace: bench
    uid: 453c9575-6178-4849-b466-64483fff7735
  kind: Event
  lastTimestamp: '2026-11-15T06:34:55Z'
  message: Successfully assigned bench/resnet-replicated-worker-0 to gpu-node-15
  metadata:
    creationTimestamp: '2026-11-15T06:34:55Z'
    name: resnet-replicated-worker-0.18e8246b751ff0da
    namespace: bench
    resourceVersion: '41159277'
    uid: cf4e2d75-28d6-45e3-9dee-e78961108444
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:34:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-1
    namespace: bench
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  kind: Event
  lastTimestamp: '2026-11-15T06:34:55Z'
  message: Successfully assigned bench/resnet-replicated-worker-1 to gpu-node-18
  metadata:
    creationTimestamp: '2026-11-15T06:34:55Z'
    name: resnet-replicated-worker-1.18e8246b75bf49d3
    namespace: bench
    resourceVersion: '41160545'
    uid: 5a7a0baa-e9a1-4502-a798-79dd076b9ac2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-ps-0
    namespace: bench
    uid: c46d712b-6c2e-4b6d-b89c-f6b32abdce8e
  kind: Event
  lastTimestamp: '2026-11-15T06:35:02Z'
  message: Container image "registry.example.com/bench/tf:1.13.1-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-15T06:35:02Z'
    name: resnet-replicated-ps-0.18e8246d034e70bb
    namespace: bench
    resourceVersion: '41158866'
    uid: d7df21b3-6d02-4e0f-bd14-ebbf710ed7d5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-ps-0
    namespace: bench
    uid: c46d712b-6c2e-4b6d-b89c-f6b32abdce8e
  kind: Event
  lastTimestamp: '2026-11-15T06:35:02Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-15T06:35:02Z'
    name: resnet-replicated-ps-0.18e8246d19e28ea2
    namespace: bench
    resourceVersion: '41158897'
    uid: 18d838e9-9007-4803-bdf7-0eebc6f470de
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-ps-0
    namespace: bench
    uid: c46d712b-6c2e-4b6d-b89c-f6b32abdce8e
  kind: Event
  lastTimestamp: '2026-11-15T06:35:02Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-15T06:35:02Z'
    name: resnet-replicated-ps-0.18e8246d033bb57d
    namespace: bench
    resourceVersion: '41158921'
    uid: 2dcf883d-abb2-4cdb-881d-ba947f2aa3f3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-0
    namespace: bench
    uid: 453c9575-6178-4849-b466-64483fff7735
  kind: Event
  lastTimestamp: '2026-11-15T06:35:03Z'
  message: Container image "registry.example.com/bench/tf:1.13.1-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-15T06:35:03Z'
    name: resnet-replicated-worker-0.18e8246d4daaacd0
    namespace: bench
    resourceVersion: '41159327'
    uid: deb784fe-c9d0-4328-b236-3b9029e03230
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-0
    namespace: bench
    uid: 453c9575-6178-4849-b466-64483fff7735
  kind: Event
  lastTimestamp: '2026-11-15T06:35:03Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-15T06:35:03Z'
    name: resnet-replicated-worker-0.18e8246d3fd8b567
    namespace: bench
    resourceVersion: '41159636'
    uid: 4f958d5d-3167-472a-9302-f1ea2120f8c5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-15T06:35:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-0
    namespace: bench
    uid: 453c9575-6178-4849-b466-64483fff7735
  kind: Event
  lastTimestamp: '2026-11-15T06:35:03Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-15T06:35:03Z'
    name: resnet-replicated-worker-0.18e8246d41d353db
    namespace: bench
    resourceVersion: '41159792'
    uid: a34b155b-b6d5-4957-979a-bb8ff73d116c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 11
  firstTimestamp: '2026-11-15T06:53:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-1
    namespace: bench
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  kind: Event
  lastTimestamp: '2026-11-15T07:07:41Z'
  message: Back-off restarting failed container tensorflow in pod resnet-replicated-worker-1_bench(0ae65c7f-6518-480e-89e3-5404f74d59ee)
  metadata:
    creationTimestamp: '2026-11-15T06:53:43Z'
    name: resnet-replicated-worker-1.18e825720a37c01b
    namespace: bench
    resourceVersion: '41158460'
    uid: 8286636e-5fca-4fb7-99b6-3055321cca02
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Warning
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-15T06:35:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-1
    namespace: bench
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  kind: Event
  lastTimestamp: '2026-11-15T07:07:54Z'
  message: Container image "registry.example.com/bench/tf:1.13.1-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-15T06:35:04Z'
    name: resnet-replicated-worker-1.18e8246d791fead2
    namespace: bench
    resourceVersion: '41160798'
    uid: 27a3cbde-c6c1-44bd-944f-2edf3c048e70
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-15T06:35:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-1
    namespace: bench
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  kind: Event
  lastTimestamp: '2026-11-15T07:07:54Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-15T06:35:04Z'
    name: resnet-replicated-worker-1.18e8246d89bef571
    namespace: bench
    resourceVersion: '41160896'
    uid: 178f6911-6ec8-446d-bba3-ba0e5a1b54f5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-15T06:35:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-replicated-worker-1
    namespace: bench
    uid: 0ae65c7f-6518-480e-89e3-5404f74d59ee
  kind: Event
  lastTimestamp: '2026-11-15T07:07:54Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-15T06:35:04Z'
    name: resnet-replicated-worker-1.18e8246d8d1bad9f
    namespace: bench
    resourceVersion: '41161262'
    uid: 738bb3d1-24a9-47fe-ad53-97e5fea8ec78
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
