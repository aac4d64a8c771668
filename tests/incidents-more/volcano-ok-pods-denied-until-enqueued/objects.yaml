apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-26T06:22:26Z'
    generation: 1
    name: electra-base
    namespace: nlp
    resourceVersion: '86994228'
    uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              run_pretraining.py
            image: registry.example.com/nlp/electra:1.2
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              run_pretraining.py
            image: registry.example.com/nlp/electra:1.2
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-26T06:22:26Z'
      status: Pending
    - lastTransitionTime: '2026-08-26T06:36:38Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-08-26T06:36:38Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Running: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-26T06:22:26Z'
    generation: 1
    name: electra-base-68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
    namespace: nlp
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: electra-base
      uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
    resourceVersion: '86994264'
    uid: 1891749d-eaae-4c30-b40c-d119c9c4e307
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-26T06:36:27Z'
      message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 60a68bc4-4ed7-46fc-b586-730c2df76a68
      type: Unschedulable
    - lastTransitionTime: '2026-08-26T06:36:29Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 06ed01cd-21b6-4e90-813d-42a2493165f0
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: electra-base-68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
      volcano.sh/job-name: electra-base
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: electra-base-master
    creationTimestamp: '2026-08-26T06:36:27Z'
    labels:
      volcano.sh/job-name: electra-base
      volcano.sh/job-namespace: nlp
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: electra-base-master-0
    namespace: nlp
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: electra-base
      uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
    resourceVersion: '86996154'
    uid: 6c5dc2fd-0793-4cd7-badf-1fcaebb3bdab
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        run_pretraining.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: electra-base-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: electra-base-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: electra-base-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: electra-base-svc
      - name: MASTER_ADDR
        value: electra-base-master-0.electra-base
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/nlp/electra:1.2
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: electra-base-svc
    dnsPolicy: ClusterFirst
    hostname: electra-base-master-0
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: electra-base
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
    - configMap:
        name: electra-base-svc
      name: electra-base-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://569ad1427ea634ae671a204f0ac846cd70ac8474ebacd26e33ac9fa7f64b0f55
      image: registry.example.com/nlp/electra:1.2
      imageID: registry.example.com/nlp/electra@sha256:25819b03a7501c2ee1b0508792f1fa80038338694ddaef6d546ddfcaaad07ac9
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T06:36:36Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.119
    qosClass: Guaranteed
    startTime: '2026-08-26T06:36:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: electra-base-68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
      volcano.sh/job-name: electra-base
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: electra-base-worker
    creationTimestamp: '2026-08-26T06:36:27Z'
    labels:
      volcano.sh/job-name: electra-base
      volcano.sh/job-namespace: nlp
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: electra-base-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: electra-base
      uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
    resourceVersion: '86997206'
    uid: 7313e276-746d-421f-99a1-08d567be5e78
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        run_pretraining.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: electra-base-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: electra-base-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: electra-base-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: electra-base-svc
      - name: MASTER_ADDR
        value: electra-base-master-0.electra-base
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/nlp/electra:1.2
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: electra-base-svc
    dnsPolicy: ClusterFirst
    hostname: electra-base-worker-0
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: electra-base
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
    - configMap:
        name: electra-base-svc
      name: electra-base-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T06:36:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f8ca495be1e21332ac5c2c684a8060b22badad714b274119e27b6adef36b40a5
      image: registry.example.com/nlp/electra:1.2
      imageID: registry.example.com/nlp/electra@sha256:25819b03a7501c2ee1b0508792f1fa80038338694ddaef6d546ddfcaaad07ac9
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T06:36:37Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.210
    qosClass: Guaranteed
    startTime: '2026-08-26T06:36:29Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:22:29Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: electra-base
    namespace: nlp
    uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
  kind: Event
  lastTimestamp: '2026-08-26T06:22:29Z'
  message: 'PodGroup nlp:electra-base unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending,
    2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-26T06:22:29Z'
    name: electra-base.18cf46bbbbb2e9d0
    namespace: nlp
    resourceVersion: '86995044'
    uid: 33dd7287-797b-4912-80c6-f8e40a0c51ea
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 23
  firstTimestamp: '2026-08-26T06:22:27Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: electra-base
    namespace: nlp
    uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
  kind: Event
  lastTimestamp: '2026-08-26T06:36:21Z'
  message: 'Error creating pods: [failed to create pod electra-base-master-0, err: &errors.StatusError{ErrStatus:v1.Status{Status:"Failure",
    Message:"admission webhook \"validatepod.volcano.sh\" denied the request: failed to create pod <nlp/electra-base-master-0>
    as the podgroup phase is Pending", Reason:"", Details:(*v1.StatusDetails)(nil), Code:400}}]'
  metadata:
    creationTimestamp: '2026-08-26T06:22:27Z'
    name: electra-base.18cf46bb46387125
    namespace: nlp
    resourceVersion: '86994656'
    uid: dc774990-713e-42a6-9f08-3c03c4e9db99
  reason: FailedCreate
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 23
  firstTimestamp: '2026-08-26T06:22:27Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: electra-base
    namespace: nlp
    uid: 68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
  kind: Event
  lastTimestamp: '2026-08-26T06:36:21Z'
  message: 'Error creating pods: [failed to create pod electra-base-worker-0, err: &errors.StatusError{ErrStatus:v1.Status{Status:"Failure",
    Message:"admission webhook \"validatepod.volcano.sh\" denied the request: failed to create pod <nlp/electra-base-worker-0>
    as the podgroup phase is Pending", Reason:"", Details:(*v1.StatusDetails)(nil), Code:400}}]'
  metadata:
    creationTimestamp: '2026-08-26T06:22:27Z'
    name: electra-base.18cf46bb4ff84149
    namespace: nlp
    resourceVersion: '86994940'
    uid: f58aa605-1e56-4f96-b417-c6331c66c6f2
  reason: FailedCreate
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 839
  firstTimestamp: '2026-08-26T06:22:29Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: electra-base-68fad8bb-d8d4-4d9e-800b-0d2f94f137ca
    namespace: nlp
    uid: 1891749d-eaae-4c30-b40c-d119c9c4e307
  kind: Event
  lastTimestamp: '2026-08-26T06:36:27Z'
  message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-26T06:22:29Z'
    name: electra-base-68fad8bb-d8d4-4d9e-800b-0d2f94f137ca.18cf46bbc8a37df4
    namespace: nlp
    resourceVersion: '86995078'
    uid: e7f0ec60-fdf9-4ed9-bf2d-6c7153e1e025
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-master-0
    namespace: nlp
    uid: 6c5dc2fd-0793-4cd7-badf-1fcaebb3bdab
  kind: Event
  lastTimestamp: '2026-08-26T06:36:29Z'
  message: Successfully assigned nlp/electra-base-master-0 to gpu-node-14
  metadata:
    creationTimestamp: '2026-08-26T06:36:29Z'
    name: electra-base-master-0.18cf477f5e8fdd11
    namespace: nlp
    resourceVersion: '86995240'
    uid: 538eeefc-0980-44fa-b92e-c63275b4d505
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-worker-0
    namespace: nlp
    uid: 7313e276-746d-421f-99a1-08d567be5e78
  kind: Event
  lastTimestamp: '2026-08-26T06:36:29Z'
  message: Successfully assigned nlp/electra-base-worker-0 to gpu-node-16
  metadata:
    creationTimestamp: '2026-08-26T06:36:29Z'
    name: electra-base-worker-0.18cf477f51ece1ae
    namespace: nlp
    resourceVersion: '86996180'
    uid: e902aa9a-5c9c-4802-9f46-a40d38aa9179
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-master-0
    namespace: nlp
    uid: 6c5dc2fd-0793-4cd7-badf-1fcaebb3bdab
  kind: Event
  lastTimestamp: '2026-08-26T06:36:36Z'
  message: Container image "registry.example.com/nlp/electra:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T06:36:36Z'
    name: electra-base-master-0.18cf4780edb1fe79
    namespace: nlp
    resourceVersion: '86995404'
    uid: fc18030a-d0e1-49f0-9bfc-6da55917ab1a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-master-0
    namespace: nlp
    uid: 6c5dc2fd-0793-4cd7-badf-1fcaebb3bdab
  kind: Event
  lastTimestamp: '2026-08-26T06:36:36Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-26T06:36:36Z'
    name: electra-base-master-0.18cf478102806041
    namespace: nlp
    resourceVersion: '86995507'
    uid: ceecdecd-b2ce-406d-98b7-195227a2bbb9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-master-0
    namespace: nlp
    uid: 6c5dc2fd-0793-4cd7-badf-1fcaebb3bdab
  kind: Event
  lastTimestamp: '2026-08-26T06:36:36Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-26T06:36:36Z'
    name: electra-base-master-0.18cf4780e836226b
    namespace: nlp
    resourceVersion: '86995774'
    uid: d63628a3-10a7-44f3-a969-5a9ed12b0556
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-worker-0
    namespace: nlp
    uid: 7313e276-746d-421f-99a1-08d567be5e78
  kind: Event
  lastTimestamp: '2026-08-26T06:36:37Z'
  message: Container image "registry.example.com/nlp/electra:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T06:36:37Z'
    name: electra-base-worker-0.18cf47813204f685
    namespace: nlp
    resourceVersion: '86996347'
    uid: 17c79d58-ecac-4d89-a23a-cf22745f2509
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-worker-0
    namespace: nlp
    uid: 7313e276-746d-421f-99a1-08d567be5e78
  kind: Event
  lastTimestamp: '2026-08-26T06:36:37Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-26T06:36:37Z'
    name: electra-base-worker-0.18cf47812d038011
    namespace: nlp
    resourceVersion: '86996614'
    uid: c970feff-f191-47f6-b826-d385dddb4238
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T06:36:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: electra-base-worker-0
    namespace: nlp
    uid: 7313e276-746d-421f-99a1-08d567be5e78
  kind: Event
  lastTimestamp: '2026-08-26T06:36:37Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-26T06:36:37Z'
    name: electra-base-worker-0.18cf47813dbc4737
    namespace: nlp
    resourceVersion: '86996972'
    uid: 2d9bd128-e9f3-4f42-a7ff-5cbc06b0e374
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''
