apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-13T16:07:05Z'
    generation: 1
    name: seg-large
    namespace: vision
    resourceVersion: '4467644'
    uid: d35cd773-1a7c-4be6-bbb5-782854862499
  spec:
    maxRetry: 3
    minAvailable: 3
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py --cfg large.yaml
            image: registry.example.com/vision/seg:1.8
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 2
      name: worker
      replicas: 2
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py --cfg large.yaml
            image: registry.example.com/vision/seg:1.8
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 200Gi
                nvidia.com/gpu: '4'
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
    - lastTransitionTime: '2026-11-13T16:07:05Z'
      status: Pending
    - lastTransitionTime: '2026-11-13T16:07:18Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    failed: 1
    minAvailable: 3
    running: 2
    state:
      lastTransitionTime: '2026-11-13T16:07:18Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Failed: 1
          Running: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-11-13T16:07:05Z'
    generation: 1
    name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: seg-large
      uid: d35cd773-1a7c-4be6-bbb5-782854862499
    resourceVersion: '4467769'
    uid: 4c02f524-35db-4c10-bfae-ae1ca0ce7479
  spec:
    minMember: 3
    minTaskMember:
      master: 1
      worker: 2
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-11-13T16:07:06Z'
      message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 06853664-b6f2-47fa-9d2b-e89779bf5239
      type: Unschedulable
    - lastTransitionTime: '2026-11-13T16:07:08Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: d3b8cd26-46e7-4478-9012-da492ddcedf1
      type: Scheduled
    failed: 1
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499
      volcano.sh/job-name: seg-large
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: seg-large-master
    creationTimestamp: '2026-11-13T16:07:07Z'
    labels:
      volcano.sh/job-name: seg-large
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: seg-large-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: seg-large
      uid: d35cd773-1a7c-4be6-bbb5-782854862499
    resourceVersion: '4469085'
    uid: 1fb10a0b-9449-4b8f-945a-77f996c375ce
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --cfg large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: seg-large-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: seg-large-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: seg-large-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: seg-large-svc
      - name: MASTER_ADDR
        value: seg-large-master-0.seg-large
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      image: registry.example.com/vision/seg:1.8
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: seg-large-svc
    dnsPolicy: ClusterFirst
    hostname: seg-large-master-0
    nodeName: gpu-node-05
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: seg-large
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
        name: seg-large-svc
      name: seg-large-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bbec32b370f2332f435c61e53223f131e3203fa7e52d75c63f1a3ff49a26aecf
      image: registry.example.com/vision/seg:1.8
      imageID: registry.example.com/vision/seg@sha256:72d35a4044f2100ae6888b19c0e710c8483ec6afe17f429cc2dc7446ee16e1bd
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T16:07:15Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.240
    qosClass: Guaranteed
    startTime: '2026-11-13T16:07:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499
      volcano.sh/job-name: seg-large
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: seg-large-worker
    creationTimestamp: '2026-11-13T16:07:07Z'
    labels:
      volcano.sh/job-name: seg-large
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: seg-large-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: seg-large
      uid: d35cd773-1a7c-4be6-bbb5-782854862499
    resourceVersion: '4470189'
    uid: 8f17d61e-89f2-4953-9130-ecb3660603d9
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --cfg large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: seg-large-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: seg-large-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: seg-large-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: seg-large-svc
      - name: MASTER_ADDR
        value: seg-large-master-0.seg-large
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      image: registry.example.com/vision/seg:1.8
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: seg-large-svc
    dnsPolicy: ClusterFirst
    hostname: seg-large-worker-0
    nodeName: gpu-node-08
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: seg-large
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
        name: seg-large-svc
      name: seg-large-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T16:07:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://58658942a96b6148bf47ade3f91b37b543788e65ea2d075c2b2fad20e9e615dd
      image: registry.example.com/vision/seg:1.8
      imageID: registry.example.com/vision/seg@sha256:72d35a4044f2100ae6888b19c0e710c8483ec6afe17f429cc2dc7446ee16e1bd
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T16:07:16Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.196
    qosClass: Guaranteed
    startTime: '2026-11-13T16:07:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499
      volcano.sh/job-name: seg-large
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: seg-large-worker
    creationTimestamp: '2026-11-13T16:07:07Z'
    labels:
      volcano.sh/job-name: seg-large
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: seg-large-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: seg-large
      uid: d35cd773-1a7c-4be6-bbb5-782854862499
    resourceVersion: '4470494'
    uid: 0bd5f178-9038-4a06-8d41-ffa77cd97ba7
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --cfg large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: seg-large-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: seg-large-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: seg-large-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: seg-large-svc
      - name: MASTER_ADDR
        value: seg-large-master-0.seg-large
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      image: registry.example.com/vision/seg:1.8
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: seg-large-svc
    dnsPolicy: ClusterFirst
    hostname: seg-large-worker-1
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: seg-large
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
        name: seg-large-svc
      name: seg-large-svc
  status:
    message: 'Pod was rejected: Allocate failed due to device plugin GetPreferredAllocation rpc failed with err: rpc error:
      code = Unknown desc = Unable to retrieve list of available devices: error creating nvml.Device 5: nvml: GPU is lost,
      which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: '2026-11-13T16:07:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:06Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: seg-large
    namespace: vision
    uid: d35cd773-1a7c-4be6-bbb5-782854862499
  kind: Event
  lastTimestamp: '2026-11-13T16:07:06Z'
  message: 'PodGroup vision:seg-large unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-11-13T16:07:06Z'
    name: seg-large.18e7a67b904e45c4
    namespace: vision
    resourceVersion: '4467918'
    uid: 8fc1c2f3-b50b-43d6-883d-c08a011e3af2
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:06Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499
    namespace: vision
    uid: 4c02f524-35db-4c10-bfae-ae1ca0ce7479
  kind: Event
  lastTimestamp: '2026-11-13T16:07:06Z'
  message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-11-13T16:07:06Z'
    name: seg-large-d35cd773-1a7c-4be6-bbb5-782854862499.18e7a67ba03741f8
    namespace: vision
    resourceVersion: '4467959'
    uid: 0774d920-26c8-48e1-91c3-dba03b79d838
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-master-0
    namespace: vision
    uid: 1fb10a0b-9449-4b8f-945a-77f996c375ce
  kind: Event
  lastTimestamp: '2026-11-13T16:07:08Z'
  message: Successfully assigned vision/seg-large-master-0 to gpu-node-05
  metadata:
    creationTimestamp: '2026-11-13T16:07:08Z'
    name: seg-large-master-0.18e7a67c00bfb15c
    namespace: vision
    resourceVersion: '4468158'
    uid: 20a14a1b-32cd-4e88-b168-2fbaec442e91
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-0
    namespace: vision
    uid: 8f17d61e-89f2-4953-9130-ecb3660603d9
  kind: Event
  lastTimestamp: '2026-11-13T16:07:08Z'
  message: Successfully assigned vision/seg-large-worker-0 to gpu-node-08
  metadata:
    creationTimestamp: '2026-11-13T16:07:08Z'
    name: seg-large-worker-0.18e7a67c0fa88c13
    namespace: vision
    resourceVersion: '4469208'
    uid: efff20b0-7d6e-427a-a208-02b60918377e
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-1
    namespace: vision
    uid: 0bd5f178-9038-4a06-8d41-ffa77cd97ba7
  kind: Event
  lastTimestamp: '2026-11-13T16:07:08Z'
  message: Successfully assigned vision/seg-large-worker-1 to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-13T16:07:08Z'
    name: seg-large-worker-1.18e7a67c10b8c7d8
    namespace: vision
    resourceVersion: '4470489'
    uid: 2914d9c9-bf06-4651-9524-2eb80559ac02
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-1
    namespace: vision
    uid: 0bd5f178-9038-4a06-8d41-ffa77cd97ba7
  kind: Event
  lastTimestamp: '2026-11-13T16:07:09Z'
  message: 'Allocate failed due to device plugin GetPreferredAllocation rpc failed with err: rpc error: code = Unknown desc
    = Unable to retrieve list of available devices: error creating nvml.Device 5: nvml: GPU is lost, which is unexpected'
  metadata:
    creationTimestamp: '2026-11-13T16:07:09Z'
    name: seg-large-worker-1.18e7a67c56547e89
    namespace: vision
    resourceVersion: '4467870'
    uid: 37251af6-adce-406e-ab17-3b99ec7ccada
  reason: UnexpectedAdmissionError
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-master-0
    namespace: vision
    uid: 1fb10a0b-9449-4b8f-945a-77f996c375ce
  kind: Event
  lastTimestamp: '2026-11-13T16:07:15Z'
  message: Container image "registry.example.com/vision/seg:1.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T16:07:15Z'
    name: seg-large-master-0.18e7a67dac2282f1
    namespace: vision
    resourceVersion: '4468406'
    uid: 6be4d4aa-45e7-49e3-9d24-477816b2751b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-master-0
    namespace: vision
    uid: 1fb10a0b-9449-4b8f-945a-77f996c375ce
  kind: Event
  lastTimestamp: '2026-11-13T16:07:15Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-11-13T16:07:15Z'
    name: seg-large-master-0.18e7a67da57ffbe3
    namespace: vision
    resourceVersion: '4468582'
    uid: 45de0ac9-5c36-42ee-9aff-f5034d90a25a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-master-0
    namespace: vision
    uid: 1fb10a0b-9449-4b8f-945a-77f996c375ce
  kind: Event
  lastTimestamp: '2026-11-13T16:07:15Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-11-13T16:07:15Z'
    name: seg-large-master-0.18e7a67dbcb877c8
    namespace: vision
    resourceVersion: '4468782'
    uid: 6e55ec35-a477-453f-a43d-aff878481a5c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-0
    namespace: vision
    uid: 8f17d61e-89f2-4953-9130-ecb3660603d9
  kind: Event
  lastTimestamp: '2026-11-13T16:07:16Z'
  message: Container image "registry.example.com/vision/seg:1.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T16:07:16Z'
    name: seg-large-worker-0.18e7a67de11da5a9
    namespace: vision
    resourceVersion: '4469581'
    uid: d8bc832c-90cd-48d3-9be7-b4644285725a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-0
    namespace: vision
    uid: 8f17d61e-89f2-4953-9130-ecb3660603d9
  kind: Event
  lastTimestamp: '2026-11-13T16:07:16Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-11-13T16:07:16Z'
    name: seg-large-worker-0.18e7a67deb696ba8
    namespace: vision
    resourceVersion: '4469929'
    uid: 3b75cab6-4949-479d-a4bc-02ca45feff02
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T16:07:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-large-worker-0
    namespace: vision
    uid: 8f17d61e-89f2-4953-9130-ecb3660603d9
  kind: Event
  lastTimestamp: '2026-11-13T16:07:16Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-11-13T16:07:16Z'
    name: seg-large-worker-0.18e7a67de31074e5
    namespace: vision
    resourceVersion: '4470156'
    uid: e9777014-dfa9-4f52-960d-8a0e58f4422b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
kind: List
metadata:
  resourceVersion: ''
