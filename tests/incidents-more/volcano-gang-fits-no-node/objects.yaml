apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-18T11:05:59Z'
    generation: 1
    name: ppo-70b
    namespace: rl
    resourceVersion: '2148440'
    uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
  spec:
    maxRetry: 3
    minAvailable: 4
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train_ppo.py
            image: registry.example.com/rl/ppo:1.3
            name: trainer
            resources:
              limits:
                cpu: '120'
                memory: 1500Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 3
      name: worker
      replicas: 3
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train_ppo.py
            image: registry.example.com/rl/ppo:1.3
            name: trainer
            resources:
              limits:
                cpu: '120'
                memory: 1500Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T11:05:59Z'
      status: Pending
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 4
    pending: 4
    state:
      lastTransitionTime: '2026-08-18T11:05:59Z'
      phase: Pending
    taskStatusCount:
      master:
        phase:
          Pending: 1
      worker:
        phase:
          Pending: 3
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-18T11:05:59Z'
    generation: 1
    name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
    namespace: rl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-70b
      uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
    resourceVersion: '2148579'
    uid: 3f7c9ca1-db64-421b-8737-66ca4fe36e37
  spec:
    minMember: 4
    minTaskMember:
      master: 1
      worker: 3
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T11:51:47Z'
      message: '4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: eb0ea213-23e1-480e-837c-c4c1f724e04d
      type: Unschedulable
    phase: Inqueue
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: ppo-70b-master
    creationTimestamp: '2026-08-18T11:06:01Z'
    labels:
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-namespace: rl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: ppo-70b-master-0
    namespace: rl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-70b
      uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
    resourceVersion: '2149651'
    uid: d98b8eca-d2f7-448b-9b61-cedc45998465
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train_ppo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: ppo-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: ppo-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: ppo-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: ppo-70b-svc
      - name: MASTER_ADDR
        value: ppo-70b-master-0.ppo-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      image: registry.example.com/rl/ppo:1.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: ppo-70b-svc
    dnsPolicy: ClusterFirst
    hostname: ppo-70b-master-0
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: ppo-70b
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
        name: ppo-70b-svc
      name: ppo-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:06:02Z'
      message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: ppo-70b-worker
    creationTimestamp: '2026-08-18T11:06:01Z'
    labels:
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-namespace: rl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: ppo-70b-worker-0
    namespace: rl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-70b
      uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
    resourceVersion: '2149741'
    uid: 7714516d-da41-4c29-a62f-f2f5977caa6a
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train_ppo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: ppo-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: ppo-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: ppo-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: ppo-70b-svc
      - name: MASTER_ADDR
        value: ppo-70b-master-0.ppo-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      image: registry.example.com/rl/ppo:1.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: ppo-70b-svc
    dnsPolicy: ClusterFirst
    hostname: ppo-70b-worker-0
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: ppo-70b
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
        name: ppo-70b-svc
      name: ppo-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:06:02Z'
      message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: ppo-70b-worker
    creationTimestamp: '2026-08-18T11:06:01Z'
    labels:
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-namespace: rl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: ppo-70b-worker-1
    namespace: rl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-70b
      uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
    resourceVersion: '2150015'
    uid: a97def72-08b8-48c1-8024-daf1f077eeaf
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train_ppo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: ppo-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: ppo-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: ppo-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: ppo-70b-svc
      - name: MASTER_ADDR
        value: ppo-70b-master-0.ppo-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '2'
      image: registry.example.com/rl/ppo:1.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: ppo-70b-svc
    dnsPolicy: ClusterFirst
    hostname: ppo-70b-worker-1
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: ppo-70b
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
        name: ppo-70b-svc
      name: ppo-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:06:02Z'
      message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: ppo-70b-worker
    creationTimestamp: '2026-08-18T11:06:01Z'
    labels:
      volcano.sh/job-name: ppo-70b
      volcano.sh/job-namespace: rl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
    name: ppo-70b-worker-2
    namespace: rl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-70b
      uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
    resourceVersion: '2150405'
    uid: 4b0a7606-f2f6-4294-b50f-c95a41253443
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train_ppo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: ppo-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: ppo-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: ppo-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: ppo-70b-svc
      - name: MASTER_ADDR
        value: ppo-70b-master-0.ppo-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '3'
      image: registry.example.com/rl/ppo:1.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '120'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: ppo-70b-svc
    dnsPolicy: ClusterFirst
    hostname: ppo-70b-worker-2
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: ppo-70b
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
        name: ppo-70b-svc
      name: ppo-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:06:02Z'
      message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-70b-master-0
    namespace: rl
    uid: d98b8eca-d2f7-448b-9b61-cedc45998465
  kind: Event
  lastTimestamp: '2026-08-18T11:06:02Z'
  message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b-master-0.18cce1904c594eba
    namespace: rl
    resourceVersion: '2148777'
    uid: ed1bbf4e-b1ed-439b-8cf2-685a1041eb91
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-70b-worker-0
    namespace: rl
    uid: 7714516d-da41-4c29-a62f-f2f5977caa6a
  kind: Event
  lastTimestamp: '2026-08-18T11:06:02Z'
  message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b-worker-0.18cce190674ec549
    namespace: rl
    resourceVersion: '2149168'
    uid: 6e3aa103-9e6b-4782-ba35-bc7400d0a327
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-70b-worker-1
    namespace: rl
    uid: a97def72-08b8-48c1-8024-daf1f077eeaf
  kind: Event
  lastTimestamp: '2026-08-18T11:06:02Z'
  message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b-worker-1.18cce1905b51a999
    namespace: rl
    resourceVersion: '2149222'
    uid: 2a1709a6-8bd3-4325-968e-f8e3abf94051
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-70b-worker-2
    namespace: rl
    uid: 4b0a7606-f2f6-4294-b50f-c95a41253443
  kind: Event
  lastTimestamp: '2026-08-18T11:06:02Z'
  message: '0/9 nodes are unavailable: 3 Insufficient nvidia.com/gpu, 6 Insufficient memory.'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b-worker-2.18cce190526930a0
    namespace: rl
    resourceVersion: '2149326'
    uid: 2d3b982e-ffa0-4cb4-9be9-e5a09e15d002
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: ppo-70b
    namespace: rl
    uid: 35eda1f5-0161-4bbe-a78e-c403a458106c
  kind: Event
  lastTimestamp: '2026-08-18T11:06:02Z'
  message: 'PodGroup rl:ppo-70b unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable;
    Pending: 4 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b.18cce19068f9a040
    namespace: rl
    resourceVersion: '2149440'
    uid: 3b208afc-9736-4f6a-88e2-6798c68330f2
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 2746
  firstTimestamp: '2026-08-18T11:06:02Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c
    namespace: rl
    uid: 3f7c9ca1-db64-421b-8737-66ca4fe36e37
  kind: Event
  lastTimestamp: '2026-08-18T11:51:47Z'
  message: '4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-18T11:06:02Z'
    name: ppo-70b-35eda1f5-0161-4bbe-a78e-c403a458106c.18cce1905532220c
    namespace: rl
    resourceVersion: '2149465'
    uid: c1b94b27-78a7-4bce-a025-6de9e23b4b87
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
kind: List
metadata:
  resourceVersion: ''
