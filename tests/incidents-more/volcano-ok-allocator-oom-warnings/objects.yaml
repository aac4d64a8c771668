apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-15T05:45:14Z'
    generation: 1
    name: gemma-dpo
    namespace: llm
    resourceVersion: '33858793'
    uid: 49337b13-8bdc-4986-8d10-92fa1bad35d8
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
              dpo.py
            image: registry.example.com/llm/trl:torch2.13
            name: trainer
            resources:
              limits:
                cpu: '24'
                memory: 300Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: models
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
              dpo.py
            image: registry.example.com/llm/trl:torch2.13
            name: trainer
            resources:
              limits:
                cpu: '24'
                memory: 300Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: models
  status:
    conditions:
    - lastTransitionTime: '2026-08-15T05:45:14Z'
      status: Pending
    - lastTransitionTime: '2026-08-15T05:59:24Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-08-15T05:59:24Z'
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
    creationTimestamp: '2026-08-15T05:45:14Z'
    generation: 1
    name: gemma-dpo-49337b13-8bdc-4986-8d10-92fa1bad35d8
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gemma-dpo
      uid: 49337b13-8bdc-4986-8d10-92fa1bad35d8
    resourceVersion: '33859177'
    uid: 452616a1-ee59-4b8d-b929-4e53d22281cd
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-15T05:59:13Z'
      message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: dc93acf4-547f-46bb-a356-4305b04418aa
      type: Unschedulable
    - lastTransitionTime: '2026-08-15T05:59:15Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 3bb773a0-aab5-42f4-85a5-0202321550b8
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gemma-dpo-49337b13-8bdc-4986-8d10-92fa1bad35d8
      volcano.sh/job-name: gemma-dpo
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: gemma-dpo-master
    creationTimestamp: '2026-08-15T05:45:16Z'
    labels:
      volcano.sh/job-name: gemma-dpo
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: gemma-dpo-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gemma-dpo
      uid: 49337b13-8bdc-4986-8d10-92fa1bad35d8
    resourceVersion: '33860697'
    uid: d918a6f9-7bf4-4178-98ff-b091ef0ddff5
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        dpo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gemma-dpo-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gemma-dpo-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gemma-dpo-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gemma-dpo-svc
      - name: MASTER_ADDR
        value: gemma-dpo-master-0.gemma-dpo
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/trl:torch2.13
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '24'
          memory: 300Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 300Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: gemma-dpo-svc
    dnsPolicy: ClusterFirst
    hostname: gemma-dpo-master-0
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gemma-dpo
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
    - name: data
      persistentVolumeClaim:
        claimName: models
    - configMap:
        name: gemma-dpo-svc
      name: gemma-dpo-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b29624261e4e53fd7f18ded2ff3202e430ee067e18fe2324b11741e639bd3184
      image: registry.example.com/llm/trl:torch2.13
      imageID: registry.example.com/llm/trl@sha256:fd164878c0a0abdad721029d0b7bb15d7b9b5a4dced8dc10b39c24386513d816
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T05:59:22Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.36
    qosClass: Guaranteed
    startTime: '2026-08-15T05:59:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gemma-dpo-49337b13-8bdc-4986-8d10-92fa1bad35d8
      volcano.sh/job-name: gemma-dpo
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: gemma-dpo-worker
    creationTimestamp: '2026-08-15T05:45:16Z'
    labels:
      volcano.sh/job-name: gemma-dpo
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: gemma-dpo-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gemma-dpo
      uid: 49337b13-8bdc-4986-8d10-92fa1bad35d8
    resourceVersion: '33861969'
    uid: 71cabffc-bb94-4bdf-8cac-92fcd3f4883a
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        dpo.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gemma-dpo-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gemma-dpo-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gemma-dpo-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gemma-dpo-svc
      - name: MASTER_ADDR
        value: gemma-dpo-master-0.gemma-dpo
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/trl:torch2.13
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '24'
          memory: 300Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 300Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: gemma-dpo-svc
    dnsPolicy: ClusterFirst
    hostname: gemma-dpo-worker-0
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gemma-dpo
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
    - name: data
      persistentVolumeClaim:
        claimName: models
    - configMap:
        name: gemma-dpo-svc
      name: gemma-dpo-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T05:59:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1df7a53ed381502a635922224da9244bb348213e6990e60dd0fd45521a6c0fc0
      image: registry.example.com/llm/trl:torch2.13
      imageID: registry.example.com/llm/trl@sha256:fd164878c0a0abdad721029d0b7bb15d7b9b5a4dced8dc10b39c24386513d816
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T05:59:23Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.118
    qosClass: Guaranteed
    startTime: '2026-08-15T05:59:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:45:17Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: gemma-dpo
    namespace: llm
    uid: 49337b13-8bdc-4986-8d10-92fa1bad35d8
  kind: Event
  lastTimestamp: '2026-08-15T05:45:17Z'
  message: 'PodGroup llm:gemma-dpo unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending,
    2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-15T05:45:17Z'
    name: gemma-dpo.18cbe451d1ccb1ca
    namespace: llm
    resourceVersion: '33859301'
    uid: 19ddb9ac-2e5d-46ea-b952-dfd62123c9a1
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 837
  firstTimestamp: '2026-08-15T05:45:17Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: gemma-dpo-49337b13-8bdc-4986-8d10-92fa1bad35d8
    namespace: llm
    uid: 452616a1-ee59-4b8d-b929-4e53d22281cd
  kind: Event
  lastTimestamp: '2026-08-15T05:59:13Z'
  message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-15T05:45:17Z'
    name: gemma-dpo-49337b13-8bdc-4986-8d10-92fa1bad35d8.18cbe451d6ba1587
    namespace: llm
    resourceVersion: '33859554'
    uid: 804e1a5e-968b-461c-b72e-d52b550103bd
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-master-0
    namespace: llm
    uid: d918a6f9-7bf4-4178-98ff-b091ef0ddff5
  kind: Event
  lastTimestamp: '2026-08-15T05:59:15Z'
  message: Successfully assigned llm/gemma-dpo-master-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-15T05:59:15Z'
    name: gemma-dpo-master-0.18cbe514f8d55116
    namespace: llm
    resourceVersion: '33859596'
    uid: c05eb6f6-6427-43bc-b6b5-efb531d39e72
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-worker-0
    namespace: llm
    uid: 71cabffc-bb94-4bdf-8cac-92fcd3f4883a
  kind: Event
  lastTimestamp: '2026-08-15T05:59:15Z'
  message: Successfully assigned llm/gemma-dpo-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-08-15T05:59:15Z'
    name: gemma-dpo-worker-0.18cbe514f869ab2d
    namespace: llm
    resourceVersion: '33860941'
    uid: 78b3e211-e6d0-4cda-a937-0021b298ee2d
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-master-0
    namespace: llm
    uid: d918a6f9-7bf4-4178-98ff-b091ef0ddff5
  kind: Event
  lastTimestamp: '2026-08-15T05:59:22Z'
  message: Container image "registry.example.com/llm/trl:torch2.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T05:59:22Z'
    name: gemma-dpo-master-0.18cbe51683846841
    namespace: llm
    resourceVersion: '33859893'
    uid: db82b29b-7ef0-4be9-a3a1-1b58cff6f10a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-master-0
    namespace: llm
    uid: d918a6f9-7bf4-4178-98ff-b091ef0ddff5
  kind: Event
  lastTimestamp: '2026-08-15T05:59:22Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-15T05:59:22Z'
    name: gemma-dpo-master-0.18cbe5168c64904e
    namespace: llm
    resourceVersion: '33860256'
    uid: 075b2824-8aa9-4f90-9da2-a387719084e5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-master-0
    namespace: llm
    uid: d918a6f9-7bf4-4178-98ff-b091ef0ddff5
  kind: Event
  lastTimestamp: '2026-08-15T05:59:22Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-15T05:59:22Z'
    name: gemma-dpo-master-0.18cbe5169a685a20
    namespace: llm
    resourceVersion: '33860622'
    uid: 6f351897-b035-49ac-a039-386ad67d41b0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-worker-0
    namespace: llm
    uid: 71cabffc-bb94-4bdf-8cac-92fcd3f4883a
  kind: Event
  lastTimestamp: '2026-08-15T05:59:23Z'
  message: Container image "registry.example.com/llm/trl:torch2.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T05:59:23Z'
    name: gemma-dpo-worker-0.18cbe516bea19d89
    namespace: llm
    resourceVersion: '33861013'
    uid: 3a4244d0-6143-4c6e-8ece-db3f0549eab0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-worker-0
    namespace: llm
    uid: 71cabffc-bb94-4bdf-8cac-92fcd3f4883a
  kind: Event
  lastTimestamp: '2026-08-15T05:59:23Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-15T05:59:23Z'
    name: gemma-dpo-worker-0.18cbe516c66bd282
    namespace: llm
    resourceVersion: '33861374'
    uid: d0db5d62-269b-40ce-8651-299d5fe36f59
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T05:59:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gemma-dpo-worker-0
    namespace: llm
    uid: 71cabffc-bb94-4bdf-8cac-92fcd3f4883a
  kind: Event
  lastTimestamp: '2026-08-15T05:59:23Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-15T05:59:23Z'
    name: gemma-dpo-worker-0.18cbe516c3e51ed0
    namespace: llm
    resourceVersion: '33861762'
    uid: ce7291cc-b75e-4c22-a8ff-b500f571278e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
kind: List
metadata:
  resourceVersion: ''
