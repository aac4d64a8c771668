apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-21T08:19:49Z'
    generation: 1
    name: clip-ft
    namespace: cv
    resourceVersion: '75388568'
    uid: 21ee6b9f-8510-43bb-9433-498504cea547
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py
            image: registry.example.com/cv/clip:2.5
            name: trainer
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py
            image: registry.example.com/cv/clip:2.5
            name: trainer
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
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
    - lastTransitionTime: '2026-10-21T08:19:49Z'
      status: Pending
    - lastTransitionTime: '2026-10-21T08:20:01Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    failed: 1
    minAvailable: 2
    running: 1
    state:
      lastTransitionTime: '2026-10-21T08:20:01Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Failed: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-10-21T08:19:49Z'
    generation: 1
    name: clip-ft-21ee6b9f-8510-43bb-9433-498504cea547
    namespace: cv
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: clip-ft
      uid: 21ee6b9f-8510-43bb-9433-498504cea547
    resourceVersion: '75388718'
    uid: c1a2eecc-5e16-4557-948e-ca2e0c9c8a7e
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-10-21T08:19:50Z'
      message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 20fe3b9e-8018-4b4a-8db5-a484f60185da
      type: Unschedulable
    - lastTransitionTime: '2026-10-21T08:19:52Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 0b44605e-da94-4af6-8251-f6db12e195ca
      type: Scheduled
    failed: 1
    phase: Running
    running: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: clip-ft-21ee6b9f-8510-43bb-9433-498504cea547
      volcano.sh/job-name: clip-ft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: clip-ft-master
    creationTimestamp: '2026-10-21T08:19:51Z'
    labels:
      volcano.sh/job-name: clip-ft
      volcano.sh/job-namespace: cv
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: clip-ft-master-0
    namespace: cv
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: clip-ft
      uid: 21ee6b9f-8510-43bb-9433-498504cea547
    resourceVersion: '75390140'
    uid: a65f4542-dd8f-423a-a694-f372799befc9
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: clip-ft-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: clip-ft-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: clip-ft-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: clip-ft-svc
      - name: MASTER_ADDR
        value: clip-ft-master-0.clip-ft
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/cv/clip:2.5
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /etc/volcano
        name: clip-ft-svc
    dnsPolicy: ClusterFirst
    hostname: clip-ft-master-0
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: clip-ft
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
        name: clip-ft-svc
      name: clip-ft-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T08:19:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T08:19:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T08:19:59Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T08:19:59Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T08:19:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://920070d961dd2d3f3a108c4c9c35464c1d113193bcdfbab6517651b9a97995ab
      image: registry.example.com/cv/clip:2.5
      imageID: registry.example.com/cv/clip@sha256:085bd87d2e800cb5cb277906f14a68e4f85ff2478a5bd91b48b807afe9c444ca
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-21T08:19:59Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.227
    qosClass: Guaranteed
    startTime: '2026-10-21T08:19:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: clip-ft-21ee6b9f-8510-43bb-9433-498504cea547
      volcano.sh/job-name: clip-ft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: clip-ft-worker
    creationTimestamp: '2026-10-21T08:19:51Z'
    labels:
      volcano.sh/job-name: clip-ft
      volcano.sh/job-namespace: cv
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: clip-ft-worker-0
    namespace: cv
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: clip-ft
      uid: 21ee6b9f-8510-43bb-9433-498504cea547
    resourceVersion: '75391523'
    uid: 7078cc34-43fb-49b5-bdb8-43661e35de69
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=1 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: clip-ft-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: clip-ft-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: clip-ft-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: clip-ft-svc
      - name: MASTER_ADDR
        value: clip-ft-master-0.clip-ft
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/cv/clip:2.5
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /etc/volcano
        name: clip-ft-svc
    dnsPolicy: ClusterFirst
    hostname: clip-ft-worker-0
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: clip-ft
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
        name: clip-ft-svc
      name: clip-ft-svc
  status:
    message: 'Pod was rejected: Allocate failed due to rpc error: code = Unknown desc = failed to find gpu id, which is unexpected'
    phase: Failed
    reason: UnexpectedAdmissionError
    startTime: '2026-10-21T08:19:53Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:50Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: clip-ft
    namespace: cv
    uid: 21ee6b9f-8510-43bb-9433-498504cea547
  kind: Event
  lastTimestamp: '2026-10-21T08:19:50Z'
  message: 'PodGroup cv:clip-ft unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-10-21T08:19:50Z'
    name: clip-ft.18e07da2de1e6d15
    namespace: cv
    resourceVersion: '75388962'
    uid: bc136e25-6462-4f2b-8f5e-cf9aebb0dd1c
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:50Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: clip-ft-21ee6b9f-8510-43bb-9433-498504cea547
    namespace: cv
    uid: c1a2eecc-5e16-4557-948e-ca2e0c9c8a7e
  kind: Event
  lastTimestamp: '2026-10-21T08:19:50Z'
  message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-10-21T08:19:50Z'
    name: clip-ft-21ee6b9f-8510-43bb-9433-498504cea547.18e07da2d83c746f
    namespace: cv
    resourceVersion: '75389271'
    uid: 4e1e8338-8369-4504-9ded-6b046daac2c0
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-master-0
    namespace: cv
    uid: a65f4542-dd8f-423a-a694-f372799befc9
  kind: Event
  lastTimestamp: '2026-10-21T08:19:52Z'
  message: Successfully assigned cv/clip-ft-master-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-10-21T08:19:52Z'
    name: clip-ft-master-0.18e07da35f6963ee
    namespace: cv
    resourceVersion: '75389374'
    uid: 61d968e4-197b-4cad-ad93-daed543360fe
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-worker-0
    namespace: cv
    uid: 7078cc34-43fb-49b5-bdb8-43661e35de69
  kind: Event
  lastTimestamp: '2026-10-21T08:19:52Z'
  message: Successfully assigned cv/clip-ft-worker-0 to gpu-node-12
  metadata:
    creationTimestamp: '2026-10-21T08:19:52Z'
    name: clip-ft-worker-0.18e07da35180b0d2
    namespace: cv
    resourceVersion: '75390457'
    uid: 20673eaf-bb1d-4d8f-9222-672b61f7f87b
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-worker-0
    namespace: cv
    uid: 7078cc34-43fb-49b5-bdb8-43661e35de69
  kind: Event
  lastTimestamp: '2026-10-21T08:19:53Z'
  message: 'Allocate failed due to rpc error: code = Unknown desc = failed to find gpu id, which is unexpected'
  metadata:
    creationTimestamp: '2026-10-21T08:19:53Z'
    name: clip-ft-worker-0.18e07da3a5bfc893
    namespace: cv
    resourceVersion: '75388837'
    uid: be4cba1a-f6d3-499a-80fa-d3ec56a847fe
  reason: UnexpectedAdmissionError
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-master-0
    namespace: cv
    uid: a65f4542-dd8f-423a-a694-f372799befc9
  kind: Event
  lastTimestamp: '2026-10-21T08:19:59Z'
  message: Container image "registry.example.com/cv/clip:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-10-21T08:19:59Z'
    name: clip-ft-master-0.18e07da509d030ef
    namespace: cv
    resourceVersion: '75389583'
    uid: 37a34438-ae73-47c4-9c7e-a05ab4177718
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-master-0
    namespace: cv
    uid: a65f4542-dd8f-423a-a694-f372799befc9
  kind: Event
  lastTimestamp: '2026-10-21T08:19:59Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-21T08:19:59Z'
    name: clip-ft-master-0.18e07da50b77c0c4
    namespace: cv
    resourceVersion: '75389736'
    uid: 6924c879-efd3-4096-bc34-76b477862fab
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T08:19:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-ft-master-0
    namespace: cv
    uid: a65f4542-dd8f-423a-a694-f372799befc9
  kind: Event
  lastTimestamp: '2026-10-21T08:19:59Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-21T08:19:59Z'
    name: clip-ft-master-0.18e07da4fc254312
    namespace: cv
    resourceVersion: '75390104'
    uid: 5fc7cd8b-173c-4877-9a13-32a4375b0669
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
kind: List
metadata:
  resourceVersion: ''
