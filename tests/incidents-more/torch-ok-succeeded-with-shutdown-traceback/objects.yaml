apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-13T11:43:26Z'
    generation: 1
    name: paraformer-ft
    namespace: speech
    resourceVersion: '59420692'
    uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - funasr/bin/train_ds.py
              - ++train_conf.max_epoch=20
              image: registry.example.com/speech/funasr:1.2
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - funasr/bin/train_ds.py
              - ++train_conf.max_epoch=20
              image: registry.example.com/speech/funasr:1.2
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    completionTime: '2026-10-13T12:16:44Z'
    conditions:
    - lastTransitionTime: '2026-10-13T11:43:26Z'
      lastUpdateTime: '2026-10-13T11:43:26Z'
      message: PyTorchJob paraformer-ft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-13T12:16:44Z'
      lastUpdateTime: '2026-10-13T12:16:44Z'
      message: PyTorchJob paraformer-ft is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-13T12:16:44Z'
      lastUpdateTime: '2026-10-13T12:16:44Z'
      message: PyTorchJob paraformer-ft is successfully completed.
      reason: PyTorchJobSucceeded
      status: 'True'
      type: Succeeded
    replicaStatuses:
      Master:
        succeeded: 1
      Worker:
        succeeded: 1
    startTime: '2026-10-13T11:43:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:43:27Z'
    labels:
      training.kubeflow.org/job-name: paraformer-ft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: paraformer-ft-master-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: paraformer-ft
      uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
    resourceVersion: '59422107'
    uid: 0d0c8eb4-deb3-4605-af18-d8f0dbf5691a
  spec:
    containers:
    - command:
      - torchrun
      - funasr/bin/train_ds.py
      - ++train_conf.max_epoch=20
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: paraformer-ft-master-0
      - name: PET_MASTER_ADDR
        value: paraformer-ft-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/speech/funasr:1.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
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
      lastTransitionTime: '2026-10-13T12:16:43Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:43:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T12:16:42Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T12:16:42Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:43:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7098cbe55a842504d92659e75600bb4d9d1602e01140a5283be3e7a1c5a8456d
      image: registry.example.com/speech/funasr:1.2
      imageID: registry.example.com/speech/funasr@sha256:2282bb445c0b9466fe0f5c2e56a9b0a84bd8c30d41dac343a07c74d93aac23c9
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7098cbe55a842504d92659e75600bb4d9d1602e01140a5283be3e7a1c5a8456d
          exitCode: 0
          finishedAt: '2026-10-13T12:16:42Z'
          reason: Completed
          startedAt: '2026-10-13T11:43:35Z'
    hostIP: 10.20.0.29
    phase: Succeeded
    podIP: 10.42.19.175
    qosClass: Guaranteed
    startTime: '2026-10-13T11:43:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:43:27Z'
    labels:
      training.kubeflow.org/job-name: paraformer-ft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: paraformer-ft-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: paraformer-ft
      uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
    resourceVersion: '59422981'
    uid: bb4c18c4-5fc2-42fe-99f4-b6d28b01288c
  spec:
    containers:
    - command:
      - torchrun
      - funasr/bin/train_ds.py
      - ++train_conf.max_epoch=20
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: paraformer-ft-master-0
      - name: PET_MASTER_ADDR
        value: paraformer-ft-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/speech/funasr:1.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup paraformer-ft-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
      lastTransitionTime: '2026-10-13T12:16:43Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:43:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T12:16:42Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T12:16:42Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:43:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0d12ce0e43b7e4e492b1e0f8346e503f07d47704a1c610a2b0f8266fd30c81d4
      image: registry.example.com/speech/funasr:1.2
      imageID: registry.example.com/speech/funasr@sha256:2282bb445c0b9466fe0f5c2e56a9b0a84bd8c30d41dac343a07c74d93aac23c9
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0d12ce0e43b7e4e492b1e0f8346e503f07d47704a1c610a2b0f8266fd30c81d4
          exitCode: 0
          finishedAt: '2026-10-13T12:16:42Z'
          reason: Completed
          startedAt: '2026-10-13T11:43:40Z'
    hostIP: 10.20.0.32
    initContainerStatuses:
    - containerID: containerd://d1bfe7d0baacdcea596e352da9f3ea511313203faa288147fad2ffbc8637b417
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d1bfe7d0baacdcea596e352da9f3ea511313203faa288147fad2ffbc8637b417
          exitCode: 0
          finishedAt: '2026-10-13T11:43:39Z'
          reason: Completed
          startedAt: '2026-10-13T11:43:37Z'
    phase: Succeeded
    podIP: 10.42.22.181
    qosClass: Burstable
    startTime: '2026-10-13T11:43:28Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: paraformer-ft
    namespace: speech
    uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
  kind: Event
  lastTimestamp: '2026-10-13T11:43:27Z'
  message: 'Created pod: paraformer-ft-master-0'
  metadata:
    creationTimestamp: '2026-10-13T11:43:27Z'
    name: paraformer-ft.18de141adb59ef4d
    namespace: speech
    resourceVersion: '59420903'
    uid: 8e50672d-61e9-47d6-b3e3-ad3842481051
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: paraformer-ft
    namespace: speech
    uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
  kind: Event
  lastTimestamp: '2026-10-13T11:43:27Z'
  message: 'Created pod: paraformer-ft-worker-0'
  metadata:
    creationTimestamp: '2026-10-13T11:43:27Z'
    name: paraformer-ft.18de141ad477f58b
    namespace: speech
    resourceVersion: '59420937'
    uid: b5e61b67-807c-4d99-a3d8-bda397c02497
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-master-0
    namespace: speech
    uid: 0d0c8eb4-deb3-4605-af18-d8f0dbf5691a
  kind: Event
  lastTimestamp: '2026-10-13T11:43:28Z'
  message: Successfully assigned speech/paraformer-ft-master-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-10-13T11:43:28Z'
    name: paraformer-ft-master-0.18de141b09176f84
    namespace: speech
    resourceVersion: '59421341'
    uid: b85ec631-6080-4ccc-8240-cb55f1404c49
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-worker-0
    namespace: speech
    uid: bb4c18c4-5fc2-42fe-99f4-b6d28b01288c
  kind: Event
  lastTimestamp: '2026-10-13T11:43:28Z'
  message: Successfully assigned speech/paraformer-ft-worker-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-10-13T11:43:28Z'
    name: paraformer-ft-worker-0.18de141b142be577
    namespace: speech
    resourceVersion: '59422190'
    uid: 8ffa0b1a-ed0c-4221-b38d-34cea2e2c00a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-master-0
    namespace: speech
    uid: 0d0c8eb4-deb3-4605-af18-d8f0dbf5691a
  kind: Event
  lastTimestamp: '2026-10-13T11:43:35Z'
  message: Container image "registry.example.com/speech/funasr:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T11:43:35Z'
    name: paraformer-ft-master-0.18de141cb450f20c
    namespace: speech
    resourceVersion: '59421456'
    uid: 103f7d60-14bf-472d-a898-34df7b84db12
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-master-0
    namespace: speech
    uid: 0d0c8eb4-deb3-4605-af18-d8f0dbf5691a
  kind: Event
  lastTimestamp: '2026-10-13T11:43:35Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-13T11:43:35Z'
    name: paraformer-ft-master-0.18de141ca960981a
    namespace: speech
    resourceVersion: '59421609'
    uid: f4291307-6fd0-44a5-bacd-c9b3bd1c93d5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-master-0
    namespace: speech
    uid: 0d0c8eb4-deb3-4605-af18-d8f0dbf5691a
  kind: Event
  lastTimestamp: '2026-10-13T11:43:35Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-13T11:43:35Z'
    name: paraformer-ft-master-0.18de141cbffd3f21
    namespace: speech
    resourceVersion: '59421916'
    uid: fcdf54b9-b867-4712-8a6e-0c480321ba52
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-worker-0
    namespace: speech
    uid: bb4c18c4-5fc2-42fe-99f4-b6d28b01288c
  kind: Event
  lastTimestamp: '2026-10-13T11:43:40Z'
  message: Container image "registry.example.com/speech/funasr:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T11:43:40Z'
    name: paraformer-ft-worker-0.18de141ddb906e41
    namespace: speech
    resourceVersion: '59422416'
    uid: c1e59e5f-b571-4ce3-82fe-6cdc7197c4f5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-worker-0
    namespace: speech
    uid: bb4c18c4-5fc2-42fe-99f4-b6d28b01288c
  kind: Event
  lastTimestamp: '2026-10-13T11:43:40Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-13T11:43:40Z'
    name: paraformer-ft-worker-0.18de141dd548e9e4
    namespace: speech
    resourceVersion: '59422562'
    uid: e30f4a05-3c04-4945-965e-2b83a2a7659d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T11:43:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: paraformer-ft-worker-0
    namespace: speech
    uid: bb4c18c4-5fc2-42fe-99f4-b6d28b01288c
  kind: Event
  lastTimestamp: '2026-10-13T11:43:40Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-13T11:43:40Z'
    name: paraformer-ft-worker-0.18de141dd78f972c
    namespace: speech
    resourceVersion: '59422714'
    uid: cab90546-21a1-4626-bfc4-29080ddf76d4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T12:16:44Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: paraformer-ft
    namespace: speech
    uid: 3a55298f-123e-46fd-ba23-a6ec833f7ee9
  kind: Event
  lastTimestamp: '2026-10-13T12:16:44Z'
  message: PyTorchJob paraformer-ft is successfully completed.
  metadata:
    creationTimestamp: '2026-10-13T12:16:44Z'
    name: paraformer-ft.18de15ebc6364873
    namespace: speech
    resourceVersion: '59421249'
    uid: c409f975-18fd-48a4-94a9-2c3ed437f381
  reason: PyTorchJobSucceeded
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
